"""No action gives the daily deal away before its day ends."""

import inspect
import re
from contextlib import suppress

import pytest

from bot.core.rules.game import Refused
from bot.core.tables.timing import LINGER
from bot.play.actions import ACTIONS
from bot.play.pages.blocks import File, Shelf
from bot.play.views.results import hand_result
from tests.support.daily import TO_MIDNIGHT, TODAY, actors, begin, club_of, play
from tests.support.reviews import stacked_deals

OTHER_FIELDS = {
    **{"hand": 1, "seat": 0, "turn": 0, "yes": True, "allowed": True, "by": "melds", "phrase": "hello"},
    **{
        "kind": "tea",
        "slots": [],
        "groups": [],
        "asker": 1,
        "other": 1,
        "id": 1,
        "at": 0,
        "event": "",
        "minute": 0,
    },
    **{"name": "hints", "value": "on"},
}
NOT_ASKED = {
    *("daily-play", "night-open", "night-plan", "become"),
    "rules",  # Its tiles are examples.
}
TILE_IN_TEXT = re.compile(r"\[([RYKB]\d+|F)\]")


def shows_tiles(page, secret):
    drawn = any(isinstance(block, Shelf | File) for block in page.blocks)
    return (
        drawn or page.indicator is not None or secret.hex() in repr(page) or TILE_IN_TEXT.search(repr(page))
    )


async def telling(site, player, table):
    """The names of the actions that show this person a tile of that try, or bring them to its table."""
    known = {"table": table.id, "match": table.id, "day": TODAY, "player": table.players[0]}
    known["club"], found = (await club_of(site)).id, set()
    for name, action in ACTIONS.items():
        if name in NOT_ASKED or not (known.keys() & set(action.fields) or name in ("history", "stats")):
            continue
        _, *parameters = inspect.signature(action.perform).parameters.values()
        # A KeyError here is a new action, whose field needs a value above.
        fields = {
            it.name: (known | OTHER_FIELDS)[it.name]
            for it in parameters
            if it.default is it.empty or it.name in known
        }
        for actor in await actors(site, player):
            with suppress(Refused):
                reply = await action.perform(actor, **fields)
                page = reply.page and reply.page(actor.words)
                at_table = reply.table == table.id and actor.player not in table.people
                if at_table or (page and shows_tiles(page, table.match.hand.secret)):
                    found.add(name)
    await site.settle()
    return found


@pytest.fixture(autouse=True)
def stacked():
    with stacked_deals():
        yield


@pytest.mark.parametrize("game", ["classic", "101"])
async def test_every_action_is_shut_until_the_day_ends(site, telegram, game):
    ayse, burak = await telegram.member("Ayşe"), await telegram.member("Burak", admin=True)
    await ayse.command(f"settings {game} 2 seats easy")
    table = await play(site, (await begin(site, ayse)).id, moves=1)
    assert await telling(site, burak, table) == set()
    assert (await site.services.tables.get(table.id)).people == table.people
    page = await site.page().open(telegram=site.launch(burak), table=table.id)
    assert page.board is None and not (await page.ask("go", table=table.id))["ok"]

    table = await play(site, table.id)
    actor, *_ = await actors(site, ayse)
    with pytest.raises(ValueError, match="shut"):
        hand_result((await actor.context(table))(actor.words), table.match)
    for wait in 0, LINGER:
        await site.skip(wait)
        assert await telling(site, ayse, table) <= {"discards"}  # She saw each of them thrown.
        assert await telling(site, burak, table) == set()

    await site.skip(TO_MIDNIGHT)
    for player in ayse, burak:
        assert await telling(site, player, table) >= {"hand", "proof", "record", "replay"}
    outsider = await telegram.member("Zeynep")
    telegram.group.members.remove(outsider.user)
    assert await telling(site, outsider, table) == set()
