"""The one message that a player of 101 needs: the table from their seat, their rack, and what to do now."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, groupby

from bot.chat.buttons import Row
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Keyboard
from bot.chat.screens import parts
from bot.chat.screens import rack as frame
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.labels import tile_label, tile_labels
from bot.chat.screens.okey101 import keys
from bot.chat.screens.okey101.by_hand import chooser, group_label
from bot.chat.screens.okey101.draft import Draft
from bot.chat.screens.okey101.table import changed, describe, recap, status, table_picture
from bot.chat.screens.rack import RackState
from bot.chat.text import Line, bold, lines
from bot.core.rules.okey101 import choices, sorting
from bot.core.rules.okey101.choices import Aim, Offers, Proposal
from bot.core.rules.okey101.moves import Act, Move, Penalty
from bot.core.rules.okey101.position import Way
from bot.core.rules.okey101.solver import around
from bot.core.rules.okey101.view import SeatView
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Groups, Tile
from bot.people.wording.okey101 import PlayedTurn, count_text, hint_text, played_turns, question_text
from bot.render.pictures import Rack101, Source

SOURCES = {Act.DRAW: Source.STOCK, Act.TAKE: Source.OFFER}
NO_OFFERS = Offers(False, {})
OPENINGS = (Aim.OPEN_MELDS, Aim.OPEN_PAIRS)


def rack(context: ScreenContext, view: SeatView, state: RackState) -> Screen:
    table, words = view.table, context.words
    offers: Offers = state.plan or NO_OFFERS
    draft: Draft = state.draft or Draft()
    if draft.by_hand and state.mine and not state.question:
        return _by_hand(context, view, state, draft)

    proposals, turns = keys.proposed(offers), _since_own_turn(context, view)
    shown = next(iter(proposals.values()), None)
    groups, advice = _laid_out(view, state, shown), state.advice
    text = lines(
        bold(_headline(context, view, state, offers)),
        *frame.notices(context, table, state),
        # Once the player has a tile, the others' turns are old news.
        *([] if view.may_lay else recap(context, table, turns)),
        *parts.remarks(context),
        *(
            _proposal(context, view, aim, each)
            for aim, each in proposals.items()
            if _untold(aim, each, shown)
        ),
        count_text(words, view),
        status(context, table),
        *([hint_text(words, view, advice, tile_label)] if advice else _tips(context, view, state, offers)),
        parts.fresh_fingerprint(context, table),
    )

    hinted = advice.move.tile if advice and advice.move.act is Act.DISCARD else None
    drawn = replace(
        _rack(context, view, groups),
        ready=any(aim in proposals for aim in (Aim.FINISH, *OPENINGS)),
        laying=shown.tiles if shown else (),
        hinted=hinted,
    )
    lit = _targets(view, shown.moves) if shown else _own(view) if view.pending else changed(turns)
    source = SOURCES.get(advice.move.act) if advice else None
    last = frame.tools(context, state.sort)
    if question := state.question:
        yes = words("key-yes-discard", tile=tile_label(Tile[question.detail], table.indicator))
        last = frame.answers(context, question, yes)
    tiles = keys.tile_rows(context, view, groups, (hinted, _newest(view)), other=draft.other_tiles)
    rows = [keys.moves(context, view, offers, state.mine), *tiles, last]
    picture = table_picture(context, view, lit, drawn, source)
    picture = picture if offers.can_take else replace(picture, offered=None)
    return Screen(text, picture, _keyboard(context, view, state, rows), _alt(context, view, groups))


def can_finish(view: SeatView) -> bool:
    return choices.propose(view, Aim.FINISH) is not None


def _by_hand(context: ScreenContext, view: SeatView, state: RackState, draft: Draft) -> Screen:
    groups = _laid_out(view, state, None)
    if draft.groups:
        way = Way.PAIRS if len(draft.groups[0]) == 2 else Way.MELDS
        groups = sorting.as_groups(around(draft.groups, view.rack, view.table.indicator, way))
    page = chooser(context, view, draft, tuple(chain(*groups)))
    drawn = replace(_rack(context, view, groups), laying=tuple(chain(*draft.groups)), hinted=draft.tile)
    picture = table_picture(context, view, page.lit, drawn)
    return Screen(
        lines(*page.text), picture, _keyboard(context, view, state, page.rows), _alt(context, view, groups)
    )


def _keyboard(context: ScreenContext, view: SeatView, state: RackState, rows: list[Row]) -> Keyboard:
    """Only the mover's buttons have the step, which would tell the others of moves still hidden."""
    step = state.step if view.to_move else None
    return context.keyboard(*rows, hand=view.table.number, turn=view.table.turn, step=step)


def _rack(context: ScreenContext, view: SeatView, groups: Groups) -> Rack101:
    costly = tuple(choices.costly(view))
    return Rack101(groups, caption=count_text(context.words, view), costly=costly, taken=_newest(view))


def _alt(context: ScreenContext, view: SeatView, groups: Groups) -> str:
    tiles = tile_labels(groups, view.table.indicator)
    return f"{context.words('alt-rack', tiles=tiles)} {describe(context, view.table, view.position.groups)}"


def _newest(view: SeatView) -> Tile | None:
    just_drawn = view.may_lay and view.table.turn > 0 and not view.pending
    return view.rack[-1] if just_drawn else view.position.owed


def _laid_out(view: SeatView, state: RackState, shown: Proposal | None) -> Groups:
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


def _untold(aim: Aim, proposal: Proposal, shown: Proposal | None) -> bool:
    """The picture marks one proposal's tiles, but not which of them goes where."""
    return aim is not Aim.FINISH and (proposal is not shown or aim not in OPENINGS)


def _proposal(context: ScreenContext, view: SeatView, aim: Aim, proposal: Proposal) -> str:
    words, indicator = context.words, view.table.indicator
    told = []
    for (act, at), moves in groupby(proposal.moves, lambda move: (move.act, move.group)):
        if at is None:
            told += [group_label(view, group) for move in moves for group in move.groups]
        else:
            tiles = tile_labels([chain(*(move.tiles for move in moves))], indicator)
            told.append(words(f"would-{act}", tiles=tiles, group=at + 1))
    label = keys.proposal_label(words, aim, proposal)
    return f"{label if aim in OPENINGS else label.partition(' · ')[0]}: {' | '.join(told)}"


def _since_own_turn(context: ScreenContext, view: SeatView) -> list[PlayedTurn]:
    """With the player's own last turn, if a computer played it or it cost them."""
    turns = played_turns(view.table)
    own = next((turn for turn in reversed(turns) if turn.seat == view.seat), None)
    if own is None:
        return turns
    return turns[own.number + (own.number not in context.covered and not own.events[-1].penalty) :]


def _headline(context: ScreenContext, view: SeatView, state: RackState, offers: Offers) -> str:
    words, position = context.words, view.position
    if not state.mine:
        return frame.waiting_headline(context, view.table)
    if question := state.question:
        return question_text(words, view, question.about, Tile[question.detail], tile_label)
    tile = position.owed if view.offer is None else view.offer
    if view.offer is not None:
        task = "draw" if not offers.can_take else "take-lay" if position.opening else "take-open"
    elif Aim.FINISH in offers.proposals:
        task = "finish"
    elif position.owed is not None:
        task = "owed"
    elif offers.proposals:
        task = "lay" if position.opening else "open"
    else:
        task = "first" if view.table.turn == 0 and not view.pending else "discard"
    label = "" if tile is None else tile_label(tile, position.indicator)
    return frame.with_time(context, words(f"do-101-{task}", tile=label))


def _tips(context: ScreenContext, view: SeatView, state: RackState, offers: Offers) -> list[Line]:
    """One at a time: for what is on the screen, or else by the round."""
    if not state.tips:
        return []
    round = view.table.turn // len(context.occupants)
    topics = ["goal", "score", "runs", "by-hand", *["hint"] * context.rules.hints]
    topic = topics[round % len(topics)]
    if view.pending:
        topic = "take-back"
    elif view.may_lay and Penalty.PLAYABLE in choices.costly(view).values():
        topic = "costly"
    elif view.offer is not None and not offers.can_take and round == 1:
        topic = "take"
    return [context.words(f"tip-101-{topic}")]
