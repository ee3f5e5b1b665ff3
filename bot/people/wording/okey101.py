"""101 in words: a turn, a rack's count, a hint, and how a hand ended."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from bot.core.computer.okey101 import Advice
from bot.core.rules.okey101 import choices, sorting
from bot.core.rules.okey101.hand import Ending
from bot.core.rules.okey101.match import Match
from bot.core.rules.okey101.moves import Act, Event, Penalty
from bot.core.rules.okey101.position import Opening, Way
from bot.core.rules.okey101.scoring import PENALTY, Score
from bot.core.rules.okey101.view import PublicView, SeatView
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Groups, Tile, face_of
from bot.people.translator import Translator
from bot.people.wording.context import TableContext

Write = Callable[[Tile, Tile], str]
"""A tile in a line of text, given the indicator too."""


class PlayedTurn(NamedTuple):
    number: int
    seat: int
    events: list[Event]
    opened: bool
    groups: set[int]
    """Those that it laid or changed."""


def played_turns(view: PublicView) -> list[PlayedTurn]:
    """Those that have ended."""
    turns, events, groups, openers, laid = list[PlayedTurn](), list[Event](), set[int](), set[int](), 0
    for event in view.events:
        events.append(event)
        groups.update(range(laid, laid := laid + len(event.move.groups)))
        if event.move.group is not None:
            groups.add(event.move.group)
        if event.move.act is Act.DISCARD:
            turns.append(
                PlayedTurn(len(turns), event.seat, events, bool(groups) and event.seat not in openers, groups)
            )
            openers.update([event.seat] if groups else [])
            events, groups = [], set()
    return turns


def turn_text(context: TableContext, view: PublicView, turn: PlayedTurn, write: Write) -> str:
    """ "Işıl: took ❤️4, opened with 104, laid 3 tiles, discarded 🟡7"."""
    words, moves = context.words, [event.move for event in turn.events]
    first, last, opening = moves[0], turn.events[-1], view.openings[turn.seat]
    laid = [len(move.tiles) for move in moves if move.act in (Act.LAY, Act.ADD)][turn.opened :]
    okeys = sum(move.act is Act.SWAP for move in moves)

    def fined(text: str, act: Act) -> str:
        fines = (event.fine for event in turn.events if event.fine and event.move.act is act)
        notes = (words("did-fine", name=context.name(fine.seat), points=fine.points) for fine in fines)
        return " ".join((text, *notes))

    def told() -> Iterator[str]:
        if first.act in (Act.DRAW, Act.TAKE):
            yield words(f"did-{first.act}", tile=_written(view, first.tile, write))
        if turn.opened and opening:
            yield fined(words(f"did-open-{opening.way}", size=opening.size), Act.LAY)
        if okeys:
            yield fined(words("did-get-okey", count=okeys), Act.SWAP)
        if laid:
            yield words("did-lay", count=sum(laid))
        discarded = words("did-discard", tile=_written(view, last.move.tile, write))
        yield f"{discarded} {words('did-cost')}" if last.penalty else discarded

    return f"{context.who_played(turn.seat, turn.number)}: {', '.join(told())}"


def hand_name(words: Translator, view: PublicView) -> str:
    return words("hand-of", hand=view.hand, hands=view.options.hands)


def opening_text(words: Translator, opening: Opening | None) -> str:
    return "" if opening is None else words(f"size-{opening.way}", size=opening.size)


def count_text(words: Translator, view: SeatView) -> str:
    """How near the rack is to opening; after that, what it would cost if the hand ended."""
    position = view.position
    if position.opening is None:
        counts = {way: choices.count(view, way) for way in Way}
        return " · ".join(words(f"count-{way}", **count._asdict()) for way, count in counts.items())
    numbers = sum(face_of(tile, position.indicator).number for tile in view.rack if tile is not position.okey)
    doubled = position.opening.way is Way.PAIRS
    return words("count-left", points=(numbers << doubled) + PENALTY * view.rack.count(position.okey))


def doubt(view: SeatView, offers: choices.Offers, tile: Tile) -> str | None:
    """Why the player may regret this discard, if they may."""
    if penalty := view.position.penalty(tile):
        return f"costly-{penalty}"
    aims = offers.proposals.keys() if len(view.rack) > 1 else ()
    if choices.Aim.FINISH in aims:
        return "finish"
    last_turn = view.table.stock < view.table.options.seats
    return "last-turn" if last_turn and set(aims) - {choices.Aim.GET_OKEY} else None


def question_text(words: Translator, view: SeatView, about: str, tile: Tile, write: Write) -> str:
    """`about` is from `doubt`."""
    position, fits = view.position, 0
    if position.penalty(tile) is Penalty.PLAYABLE:
        fits = next(
            at for at, group in enumerate(position.groups, 1) if group.added(tile, position.indicator)
        )
    return words(f"ask-101-{about}", tile=write(tile, position.indicator), group=fits)


def hint_text(words: Translator, view: SeatView, advice: Advice, write: Write) -> str:
    def label(tile: Tile | None) -> str:
        return _written(view.table, tile, write)

    return words(
        f"hint-101-{advice.reason}",
        tile=label(advice.tile),
        other=label(advice.other),
        tiles=", ".join(" ".join(map(label, group)) for group in advice.groups),
        size=advice.size,
    )


def title(context: TableContext, view: PublicView, winner: str) -> str:
    assert view.outcome
    if view.outcome.winner is None:
        return context.words("hand-all-pairs" if view.outcome.ending is Ending.ALL_PAIRS else "hand-void")
    if view.turn in context.covered:
        return context.words("hand-won-for", name=winner)
    mine = view.outcome.winner == context.me
    return context.words("hand-you-won") if mine else context.words("hand-won", name=winner)


def manner(context: TableContext, view: PublicView) -> str:
    assert view.outcome
    words, outcome = context.words, view.outcome
    if outcome.winner is None:
        return words(f"ending-101-{outcome.ending}")
    if not outcome.doublings:
        return words("doubling-none")
    how = " · ".join(words(f"doubling-{doubling}") for doubling in outcome.doublings)
    return words("doublings", how=how, times=1 << len(outcome.doublings))


def score_reason(words: Translator, score: Score) -> str:
    """What each part of the sum is for, in its order."""
    parts = [words(f"standing-{score.standing}")]
    parts += [words("standing-okeys", count=score.okeys)] * bool(score.okeys)
    parts += [words("standing-penalties", count=score.penalties)] * bool(score.penalties)
    parts += [words(f"fine-{fine.reason}") for fine in score.fines]
    return " · ".join(parts)


def score_sum(score: Score) -> str:
    """ "12 × 2 + 101 = 125", or a lone number."""
    total = str(score.total).replace("-", "−")
    return total if score.sum == total else f"{score.sum} = {total}"


def match_summary(context: TableContext, view: PublicView) -> str:
    """Void deals are not hands of the match."""
    return context.words("hands-played-101", count=view.hand - (not view.result))


def final_racks(context: TableContext, match: Match) -> list[tuple[Groups, str]]:
    def final(view: SeatView) -> tuple[Groups, str]:
        if not view.rack:
            own = tuple(group.tiles for group in view.table.groups if group.owner == view.seat)
            return own, context.words("note-finished")
        opening, groups = view.position.opening, sorting.arrange(view, Sort.MELDS)
        loose = tuple(group[0] for group in groups if len(group) == 1)
        groups = (*(group for group in groups if len(group) > 1), *[loose] * bool(loose))
        if opening is None:
            return groups, context.words("note-not-opened")
        return groups, context.words("note-tiles-left", count=len(view.rack))

    return [final(match.seat_view(seat)) for seat in range(match.options.seats)]


def _written(view: PublicView, tile: Tile | None, write: Write) -> str:
    return "" if tile is None else write(tile, view.indicator)
