"""The one message that a player of 101 needs: the table from their seat, their rack, and what to do now."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, groupby

from bot.chat.buttons import Row
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Keyboard
from bot.chat.screens import felt, parts
from bot.chat.screens import rack as frame
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.labels import tile_labels
from bot.chat.screens.okey101 import keys
from bot.chat.screens.okey101.by_hand import chooser, group_label
from bot.chat.screens.rack import RackState
from bot.chat.text import Line, bold, lines
from bot.core.rules.okey101 import sorting
from bot.core.rules.okey101.choices import Aim
from bot.core.rules.okey101.moves import Move
from bot.core.rules.okey101.position import Way
from bot.core.rules.okey101.solver import around
from bot.core.rules.okey101.view import SeatView
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Groups
from bot.play.gestures import Act
from bot.play.views.hand import Choice, RackView
from bot.render.pictures import Rack101

OPENINGS = (Aim.OPEN_MELDS, Aim.OPEN_PAIRS)


def rack(context: ScreenContext, view: SeatView, state: RackState) -> Screen:
    if state.draft.by_hand and state.mine and not state.question:
        return _by_hand(context, view, state)

    table, board, offers, hint = view.table, state.board, state.rack, state.rack.hint
    proposals = keys.proposals(offers)
    shown = next(iter(proposals), None)
    groups = _laid_out(view, state, shown)
    text = lines(
        bold(frame.headline(context, state)),
        *frame.notices(context, table, state),
        # Once the player has a tile, the others' turns are old news.
        *([offers.warning or None] if view.may_lay else frame.recap(context, board)),
        *parts.remarks(context),
        *(_proposal(context, view, each) for each in proposals if _untold(each, shown)),
        _counts(offers),
        felt.penalties(context, board),
        felt.status(context, board),
        *([hint.text] if hint else _tips(context, view, state)),
        parts.fresh_fingerprint(context, table),
    )

    hinted = hint.tiles[0] if hint and hint.zone == "discard" else None
    drawn = replace(
        _rack(offers, groups),
        ready=any(each.gesture.aim in (Aim.FINISH, *OPENINGS) for each in proposals),
        laying=shown.tiles if shown else (),
        hinted=hinted,
    )
    lit = _targets(view, shown.moves) if shown else _own(view) or felt.changed(frame.news(context, board))
    tiles = keys.tile_rows(context, view, groups, (hinted, offers.newest), state)
    rows = [keys.moves(context, view, state), *tiles, frame.last_row(context, state)]
    picture = felt.picture_101(context, board, offers.choice(Act.TAKE) is not None, lit, drawn, hint)
    return Screen(text, picture, _keyboard(context, view, state, rows), _alt(context, state, groups))


def _by_hand(context: ScreenContext, view: SeatView, state: RackState) -> Screen:
    draft, groups = state.draft, _laid_out(view, state, None)
    if draft.groups:
        way = Way.PAIRS if len(draft.groups[0]) == 2 else Way.MELDS
        groups = sorting.as_groups(around(draft.groups, view.rack, view.table.indicator, way))
    page = chooser(context, view, draft, tuple(chain(*groups)))
    drawn = replace(_rack(state.rack, groups), laying=tuple(chain(*draft.groups)), hinted=draft.tile)
    picture = felt.picture_101(context, state.board, False, page.lit, drawn)
    return Screen(
        lines(*page.text), picture, _keyboard(context, view, state, page.rows), _alt(context, state, groups)
    )


def _keyboard(context: ScreenContext, view: SeatView, state: RackState, rows: list[Row]) -> Keyboard:
    """Only the mover's buttons have the step, which would tell the others of moves still hidden."""
    step = state.step if view.to_move else None
    return context.keyboard(*rows, hand=view.table.number, turn=view.table.turn, step=step)


def _counts(offers: RackView) -> str:
    return " · ".join(count.text for count in offers.counts)


def _rack(offers: RackView, groups: Groups) -> Rack101:
    return Rack101(groups, caption=_counts(offers), costly=offers.costly, taken=offers.newest)


def _alt(context: ScreenContext, state: RackState, groups: Groups) -> str:
    tiles = tile_labels(groups, state.board.indicator)
    return f"{context.words('alt-rack', tiles=tiles)} {felt.in_words(context, state.board)}"


def _laid_out(view: SeatView, state: RackState, shown: Choice | None) -> Groups:
    """A rack that sorts itself is set out in the groups that the proposal would lay."""
    indicator = view.table.indicator
    if state.sort not in (Sort.MELDS, Sort.PAIRS):
        return sorting.joined(tuple(chain(*sorting.kept(state.groups, view.rack))), indicator)
    laid = tuple(chain(*(move.groups for move in shown.moves))) if shown else ()
    # An okey that is yet to be taken from the table may be among them.
    if not laid or Counter(chain(*laid)) - Counter(view.rack):
        return state.groups
    return sorting.as_groups(around(laid, view.rack, indicator, sorting.way_for(view, state.sort)))


def _targets(view: SeatView, moves: Iterable[Move]) -> set[int]:
    return {move.group for move in moves if move.group is not None and move.group < len(view.position.groups)}


def _own(view: SeatView) -> set[int]:
    """The groups that taking back would change."""
    return _targets(view, view.pending) | set(range(len(view.table.groups), len(view.position.groups)))


def _untold(proposal: Choice, shown: Choice | None) -> bool:
    """The picture marks one proposal's tiles, but not which of them goes where."""
    aim = proposal.gesture.aim
    return aim != Aim.FINISH and (proposal is not shown or aim not in OPENINGS)


def _proposal(context: ScreenContext, view: SeatView, proposal: Choice) -> str:
    words, indicator, label = context.words, view.table.indicator, proposal.label
    told = []
    for (act, at), moves in groupby(proposal.moves, lambda move: (move.act, move.group)):
        if at is None:
            told += [group_label(view, group) for move in moves for group in move.groups]
        else:
            tiles = tile_labels([chain(*(move.tiles for move in moves))], indicator)
            told.append(words(f"would-{act}", tiles=tiles, group=at + 1))
    return f"{label if proposal.gesture.aim in OPENINGS else label.partition(' · ')[0]}: {' | '.join(told)}"


def _tips(context: ScreenContext, view: SeatView, state: RackState) -> list[Line]:
    """One at a time: for what is on the screen, or else by the round."""
    if not state.tips:
        return []
    round = view.table.turn // len(context.occupants)
    topics = ["goal", "score", "runs", "by-hand", *["hint"] * context.rules.hints]
    topic = topics[round % len(topics)]
    if view.pending:
        topic = "take-back"
    elif view.may_lay and set(state.rack.costly) - {view.table.okey}:
        topic = "costly"
    elif view.offer is not None and not state.rack.choice(Act.TAKE) and round == 1:
        topic = "take"
    return [context.words(f"tip-101-{topic}")]
