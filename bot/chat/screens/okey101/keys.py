"""A rack's buttons: a row of moves, and three rows of tiles however few are left."""

from collections.abc import Sequence
from itertools import chain, pairwise

from bot.chat.buttons import Key, Row, Verb
from bot.chat.platform import Tone
from bot.chat.screens import rack as frame
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.labels import tile_label
from bot.chat.screens.parts import key
from bot.core.rules.okey101.choices import Aim, Offers, Proposal, costly
from bot.core.rules.okey101.moves import Act
from bot.core.rules.okey101.view import SeatView
from bot.core.rules.tiles import Groups, Tile
from bot.people.translator import Translator

TILE_ROWS, TILE_KEYS = 3, 15
OTHER_TILES = "other"
WARNING = "⚠"


def proposed(offers: Offers) -> dict[Aim, Proposal]:
    """Two at most. Beside a finish, anything less is left to be chosen by hand."""
    finish = offers.proposals.get(Aim.FINISH)
    return {Aim.FINISH: finish} if finish else offers.proposals


def proposal_label(words: Translator, aim: Aim, proposal: Proposal) -> str:
    only_off = aim is Aim.LAY_ALL and all(move.act is not Act.LAY for move in proposal.moves)
    return words("key-lay-off" if only_off else f"key-aim-{aim}", size=proposal.size)


def moves(context: ScreenContext, view: SeatView, offers: Offers, mine: bool) -> Row:
    """Always three keys. No tap puts under the finger a move that cannot be taken back."""
    table, words = view.table, context.words
    stock, okey = frame.stock_key(context, table), frame.okey_key(context, table)
    if not mine:
        return [frame.waiting_key(context), stock, okey]
    if view.offer is not None:
        take = Key(
            words("key-take", tile=tile_label(view.offer, table.indicator)), Verb.TAKE, "", Tone.SUCCESS
        )
        return [key(context, "draw", Verb.DRAW, tone=Tone.PRIMARY), take if offers.can_take else stock, okey]

    plans = [
        Key(proposal_label(words, aim, proposal), Verb.PROPOSAL, aim, Tone.SUCCESS)
        for aim, proposal in proposed(offers).items()
    ]
    by_hand, pick = key(context, "by-hand", Verb.BY_HAND), key(context, "pick", Verb.PROMPT)
    take_back = key(context, "take-back", Verb.TAKE_BACK) if view.pending else None
    if Aim.FINISH in offers.proposals:
        return [by_hand, take_back or stock, *plans]
    first, second, *_ = *plans, None, None
    if take_back:
        return [second or (by_hand if first else pick), first or stock, take_back]
    return [second or pick, first or stock, by_hand if first else okey]


def tile_rows(
    context: ScreenContext, view: SeatView, groups: Groups, wanted: Sequence[Tile | None], *, other: bool
) -> list[Row]:
    """Each face once, the loose ones first. The `wanted` are on the first page in any case."""
    faces = list(dict.fromkeys(chain(*sorted(groups, key=lambda group: min(len(group), 3)))))
    penalties, indicator = costly(view), view.table.indicator
    last: list[Key] = [frame.talk_key(context)] * (len(faces) < TILE_KEYS)
    if len(faces) > TILE_KEYS:
        first = sorted(faces, key=lambda tile: tile not in wanted)[: TILE_KEYS - 1]
        turn_over = Key(f"+{len(faces) - len(first)} ▶", Verb.TILES, OTHER_TILES)
        last = [frame.talk_key(context), Key("◀", Verb.TILES)] if other else [turn_over]
        faces = [tile for tile in faces if (tile in first) != other]
    keys = [
        Key(tile_label(tile, indicator) + WARNING * (tile in penalties), Verb.DISCARD, tile.name)
        for tile in faces
    ]
    keys += [frame.okey_key(context, view.table)] * (len(keys) + len(last) < TILE_ROWS) + last
    # With fewer rows, a tile would move to where Open or Lay has just been tapped.
    cuts = (len(keys) * row // TILE_ROWS for row in range(TILE_ROWS + 1))
    return [keys[start:end] for start, end in pairwise(cuts)]
