"""Whole hands on both surfaces: all that is offered is accepted, and a beginner gets by on hints alone.

For a longer run: HANDS=12 pytest -s tests/web/test_offers.py
"""

import os
import re
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from unittest.mock import patch

import pytest

from bot.chat.buttons import Press, Verb
from tests.support.people import tiles_on

HANDS = int(os.environ.get("HANDS", "1"))
NEW_RULES = "feeding, okey fine, two a side"
TABLES = ["classic 99 points", "101", "101 2 seats", f"101 {NEW_RULES}", f"101 2 seats {NEW_RULES}"]
VERB = re.compile(r"(Take back|Take|Draw|Show|Finish|Open|Lay|Get|[Dd]iscard) ?(\S*?)[.,:]?(?: |$|!)")
MOVES = Verb.DRAW, Verb.TAKE, Verb.SHOW, Verb.FINISH, Verb.PASS, Verb.PROPOSAL, Verb.TAKE_BACK


@contextmanager
def rehearsal(site):
    """Moves are judged but not made. Gives the list of those that were accepted."""
    accepted = []

    async def change(id, change, by=None):
        table = site.services.tables.awake(id)
        if change(table).match is not table.match:
            accepted.append(change)
        return table

    with patch.object(site.services.tables, "change", change):
        yield accepted


class InChat:
    def __init__(self, site, player):
        self.site, self.player = site, player

    async def try_offers(self):
        keys = [key for key in self.player.rack.buttons if key.data and Press.read(key.data).verb in MOVES]
        with rehearsal(self.site) as accepted:
            for key in keys:
                await self.press(key)
                assert len(accepted) == keys.index(key) + 1, key.label
        return len(keys)

    async def follow_hint(self):
        await self.player.tap("Hint")
        (hint,) = [line for line in self.player.rack.text.splitlines() if line.startswith("💡")]
        verb, tile = VERB.search(hint).groups()
        if verb.lower() == "discard":
            await self.press(next(key for key in tiles_on(self.player.rack) if key.label.rstrip("⚠") == tile))
        else:
            await self.press(next(key for key in self.player.rack.buttons if key.label.startswith(verb)))
        return hint

    async def press(self, key):
        self.site.clock.jump(2)  # A person's pace, which the limit on taps allows.
        answer = await self.player.tap(key)
        if self.player.rack.button("Yes"):
            answer = await self.player.tap("Yes")
        assert not answer, key

    async def go_on(self):
        await self.player.tap("Continue")


class OnPage:
    def __init__(self, site, page):
        self.site, self.page, self.chance = site, page, Random(1)

    async def try_offers(self):
        page = self.page
        await page.do("sort", by=self.chance.choice(["melds", "melds", "pairs"]))
        can, at = page.rack["can"], page.board["at"]
        sends = [button["send"] for button in page.rack["buttons"]]
        moves = [{"act": act} for act in ("draw", "take") if act in can]
        moves += [{"act": "discard", "tile": self.chance.choice(page.tiles)}] * ("discard" in can)
        moves += [
            {"act": "put", "tiles": [tile], "group": fit["group"], "end": end}
            for tile, fits in (page.rack["fits"].items() if "put" in can else ())
            for fit in fits
            for end in fit["ends"] or [None]
        ]
        with rehearsal(self.site) as accepted:
            for send in (*sends, *({"do": "move", "at": at} | move for move in moves)):
                await self.send(send)
        assert len(accepted) == len(sends) + len(moves)
        return len(accepted)

    async def follow_hint(self):
        page = self.page
        hint = (await page.do("hint"))["hint"]
        buttons, (verb, tile) = (
            {each["key"]: each for each in hint["buttons"]},
            VERB.search(hint["text"]).groups(),
        )
        if "arrange" in buttons:
            await page.do(**buttons["arrange"]["send"])
            slots = page.rack["slots"]
            marked = [slots[mark["start"] :][: mark["size"]] for mark in page.rack["marks"]]
            assert all(group in marked for group in hint["groups"] if len(group) <= 9), hint
        if verb in ("Draw", "Take", "Discard", "discard"):
            move = {"act": verb.lower(), "tile": tile.strip("[]") if verb.lower() == "discard" else None}
            await self.send({"do": "move", "at": page.board["at"]} | move)
        else:
            shown = (*hint["buttons"], *page.rack["buttons"])
            await self.send(next(each for each in shown if each["label"].startswith(verb))["send"])
        return hint["text"]

    async def send(self, request):
        ack = await self.page.ask(**request)
        if ack.get("code") == "confirm":
            ack = await self.page.tap("yes")
        assert ack["ok"], (request, ack)

    async def go_on(self):
        await self.page.tap("continue")


@pytest.mark.parametrize("surface", ["chat", "page"])
@pytest.mark.parametrize("rules", TABLES)
async def test_every_offer_is_accepted_and_every_hint_can_be_followed(site, telegram, surface, rules):
    player = await telegram.member("Ayşe")
    await player.command(f"start {rules}", private=True)
    beginner = InChat(site, player) if surface == "chat" else OnPage(site, await site.go_to_table(player))
    offers, hints = 0, Counter()

    for _ in range(HANDS):
        while (table := site.table).turn:
            offers += await beginner.try_offers()
            hint = await beginner.follow_hint()
            await site.settle()
            assert site.table.match is not table.match, hint
            if "hold an okey" in hint:
                own = site.table.match.seat_view(0)
                assert own.table.okey in own.rack, hint
            hints[VERB.search(hint)[1]] += 1
        await site.services.tables.change(table.id, never_ending)
        await site.settle()
        await beginner.go_on()
        await site.settle()

    print(f"\n{surface}, {rules}: {HANDS} hands, {offers} offers, hints {dict(hints)}")
    assert offers >= 3 and hints.total() >= 4 and not site.table.progress.covered


def never_ending(table):
    match = table.match
    return replace(table, match=replace(match, scored=0)) if hasattr(match, "scored") else table
