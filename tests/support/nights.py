"""Holding a tournament in a test, and deciding how its matches end."""

from dataclasses import replace

from bot.core.rules.classic.hand import Hand
from bot.core.rules.notation import read_tiles
from bot.core.rules.tiles import FULL_SET, Tile
from bot.core.tables.table import Closure
from tests.support.people import DiscordPlayer

MELDS = "R1 R2 R3 Y1 Y2 Y3 B1 B2 B3 B4 K1 K2 K3 K4"
PAIRS = "R1 R1 Y3 Y3 B5 B5 K7 K7 R9 R9 Y11 Y11 B13 B13"


async def organise(player, line):
    """Discord takes the line as an option."""
    if isinstance(player, DiscordPlayer):
        await player.user.slash("tournament", player.room.channel, **({"plan": line} if line else {}))
        await player.room.heard()
    else:
        await player.command(f"tournament {line}")
    await player.room.bot.skip(1)


def live_post(room):
    return next(post for post in reversed(room.posts) if "📅" in post.text and not post.button("Announce"))


async def press(player, key, post=None):
    """A button by its phrase, on the newest message that has it. Gives the answer."""
    label = player.key(key)
    answer = await player.tap(label, post or player.asked(label))
    await player.room.bot.skip(0.5)
    return answer


async def stack(tables, id, winner, rack=MELDS, *, at_once=False):
    """Deal so that this seat finishes, `at_once` or after the others have each played a turn."""
    rack, starter = read_tiles(rack), winner if at_once else (winner + 1) % 4
    rest = [tile for tile in FULL_SET if tile is not Tile.R5]
    for tile in (*rack, Tile.R4, Tile.R4):
        rest.remove(tile)
    rest = [tile for start in range(7) for tile in rest[start::7]]
    racks = [rack if at == winner else tuple(rest.pop(0) for _ in range(14)) for at in range(4)]
    racks[starter] += (rest.pop(0),)
    hand = Hand(
        bytes(32), starter, Tile.R4, tuple(racks), (*rest, Tile.R4, Tile.R5, Tile.R5), ((),) * 4, None
    )

    def redeal(table):
        match = replace(table.match, hand=hand, number=table.match.number + 1)
        return replace(table, match=replace(match, scores=match.scores_at_deal))

    await tables.change(id, redeal)


async def finish(tables, id, score=lambda player: -(player or 99)):
    """End the match here. Unless it is said otherwise, the earlier account wins and computers come last."""

    def end(table):
        scores = tuple(score(seat.player) for seat in table.seats[: len(table.match.scores)])
        return replace(table, match=replace(table.match, scores=scores)).closed(Closure.FINISHED)

    await tables.change(id, end)
