"""A rack's buttons: a row of moves, and three rows of tiles however few are left."""

from collections.abc import Sequence
from itertools import chain, pairwise

from bot.chat.buttons import Key, Row, Verb
from bot.chat.platform import Tone
from bot.chat.screens import rack as frame
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.labels import tile_label
from bot.chat.screens.parts import key
from bot.chat.screens.rack import RackState, move_key
from bot.core.rules.okey101.choices import Aim
from bot.core.rules.okey101.view import SeatView
from bot.core.rules.tiles import Groups, Tile
from bot.play.gestures import Act
from bot.play.views.hand import Choice, RackView

TILE_ROWS, TILE_KEYS = 3, 15
OTHER_TILES = "other"
WARNING = "⚠"


def proposals(offers: RackView) -> list[Choice]:
    return [choice for choice in offers.choices if choice.moves]


def moves(context: ScreenContext, view: SeatView, state: RackState) -> Row:
    """Always three keys. No tap puts under the finger a move that cannot be taken back."""
    table, offers = view.table, state.rack
    stock, okey = frame.stock_key(context, table), frame.okey_key(context, table)
    if not state.mine:
        return [frame.waiting_key(context, table), stock, okey]
    if draw := move_key(offers, Act.DRAW, Tone.PRIMARY):
        return [draw, move_key(offers, Act.TAKE, Tone.SUCCESS) or stock, okey]

    plans = {choice.gesture.aim: _proposal_key(choice) for choice in proposals(offers)}
    by_hand, pick = key(context, "by-hand", Verb.BY_HAND), key(context, "pick", Verb.PROMPT)
    take_back, finish = move_key(offers, Act.BACK), plans.pop(Aim.FINISH, None)
    first, second, *_ = *plans.values(), None, None
    if finish:
        return [first or by_hand, take_back or stock, finish]
    if take_back:
        return [second or (by_hand if first else pick), first or stock, take_back]
    return [second or pick, first or stock, by_hand if first else okey]


def _proposal_key(choice: Choice) -> Key:
    act, aim = choice.gesture.act, choice.gesture.aim
    return Key(choice.label, Verb.PROPOSAL, act if act is Act.HINTED else aim, Tone.SUCCESS)


def tile_rows(
    context: ScreenContext, view: SeatView, groups: Groups, wanted: Sequence[Tile | None], state: RackState
) -> list[Row]:
    """Each face once, the loose ones first. The `wanted` are on the first page in any case."""
    faces = list(dict.fromkeys(chain(*sorted(groups, key=lambda group: min(len(group), 3)))))
    penalties, indicator, other = state.rack.costly, view.table.indicator, state.draft.other_tiles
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
