"""Whole matches on the web table, with every byte that each page is sent."""

import json
import re
from collections import Counter
from itertools import chain

import pytest

from bot.core.rules.tiles import Tile
from bot.core.tables.listeners import TableListener
from bot.core.tables.table import Closure

TILE = re.compile(r"(?<![\w+/=-])(?:[RYKB](?:1[0-3]|[1-9])|F)(?![\w+/=-])")


class Witness(TableListener):
    """Every state that the table has been in."""

    def __init__(self):
        self.matches = []

    async def changed(self, before, table):
        self.matches.append(table.match)


async def play_round(site, pages, players=()):
    for page in pages:
        while await page.play():
            pass
    for player in players:
        while key := player.choice():
            await player.tap(key)
    await site.settle()


@pytest.mark.parametrize("game", ["classic", "101"])
async def test_a_mini_app_a_link_a_guest_and_chat_buttons_finish_a_match_through_a_restart(
    site, telegram, discord, game
):
    ayse, can = await telegram.seat("Ayşe", "Can", rules=f"{game} single hand", deal=False)
    mini_app = await site.go_to_table(ayse)
    invitation = await site.invitation(mini_app)
    ela = await discord.member("Ela")
    await ela.command(f"join code={await site.invitation_code()}", private=True)
    pages = [mini_app, await site.go_to_table(ela), await site.guest(invitation, "Işıl")]
    await mini_app.tap("start")
    await site.settle()
    id = site.table.id
    assert [seat["name"] for seat in mini_app.board["seats"]] == ["Ayşe", "Can", "Ela", "Işıl"]

    await play_round(site, pages, [can])
    racks = [page.rack["slots"] for page in pages]
    await site.restart(down_for=600)
    assert {page.bye["code"] for page in pages} == {"restart"}
    assert [(await page.open()).rack["slots"] for page in pages] == racks
    while site.tables:
        await play_round(site, pages, [can])

    table = await site.services.tables.get(id)
    assert table.closure is Closure.FINISHED
    assert all(seat.own_turns and not seat.covered_turns for seat in table.seats)
    assert {page.view["panel"]["name"] for page in pages} == {"result"}
    assert can.rack.button("Rematch") and ayse.rack.button("Rematch")
    assert not (await site.services.archive.match(id)).result.rated


@pytest.mark.parametrize("game", ["classic", "101"])
async def test_no_hidden_tile_is_in_any_byte_sent_to_a_seat_or_a_watcher(site, telegram, game):
    site.services.tables.listeners.append(witness := Witness())
    players = await telegram.seat("Ayşe", "Can", "Ela", rules=f"{game} 2 hands")
    watcher = await telegram.member("Seyirci")
    await watcher.tap("Watch", telegram.board)
    pages = [await site.go_to_table(player) for player in (*players, watcher)]
    id, checked = site.table.id, Counter()

    async def pry(page, hand):
        for name in "menu", "discards", "history", "stop":
            assert (await page.ask(name)).get("code") != "malformed"
        for name in "sheet", "hand", "proof", "record", "replay":
            ack = await page.ask(name, match=id, hand=hand)
            assert ack.get("code") != "malformed" and (name == "sheet" or not ack["ok"])
        await page.ask("hint")

    def check():
        """Each message since the last check must be true to some state since then, and tell no more."""
        for seat, page in enumerate(pages):
            for text in page.received:
                told = _told(json.loads(text))
                assert any(_may_know(told, match, seat if seat < 3 else None) for match in witness.matches), (
                    text
                )
                assert not any(
                    match.hand.secret.hex() in text for match in witness.matches if not match.hand_over
                )
                checked[seat] += bool(told[0])
            page.received.clear()
        del witness.matches[:-1]

    witness.matches = [match for match in witness.matches if match]
    while site.tables:
        for page in pages:
            if await page.play():
                await site.settle()
                check()
        match = witness.matches[-1]
        if not match.hand_over and match.turn in (4, 5, 6, 7):
            for page in pages:
                await pry(page, match.number)
            check()
    assert min(checked.values()) > 40 and pages[3].rack is None


def _told(message):
    """Every tile named anywhere in it, those on its rack, and those that its hint names."""
    hint = message.get("hint", {}).pop("text", "")
    board = message.get("board") or {"groups": (), "events": ()}
    for meld in chain(board["groups"], *(event["melds"] for event in board["events"])):
        meld.pop("stands", None)  # What an okey stands for follows from its group.
    for block in (message.get("panel") or {}).get("blocks", ()):
        if block["type"] == "code":
            block["text"] = ""
    named = {Tile[name] for name in TILE.findall(json.dumps(message))}
    rack = message.get("rack") and sorted(Tile[name] for name in message["rack"]["slots"] if name)
    return named, rack, hint


def _may_know(told, match, seat):
    """Worked out from the hand itself, not from the views that the server builds on."""
    (named, rack, _), hand = told, match.hand
    if match.hand_over:
        return True
    okey = match.public_view().okey
    public = {
        hand.indicator,
        okey,
        *chain(*hand.piles),
        *chain(*(it.tiles for it in getattr(hand, "groups", ()))),
    }
    public |= {getattr(event, "move", event).tile for event in hand.events}
    if seat is None:
        return named <= public and rack is None
    return named <= public | set(hand.racks[seat]) and rack in (None, sorted(match.seat_view(seat).rack))
