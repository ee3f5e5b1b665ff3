"""What has happened in a hand, in words."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from bot.core.rules.classic import moves as classic
from bot.core.rules.classic.view import PublicView as ClassicView
from bot.core.rules.game import PublicView
from bot.core.rules.okey101.groups import Group, Kind
from bot.core.rules.okey101.moves import Act, End, Event, Move
from bot.core.rules.okey101.position import Opening
from bot.core.rules.okey101.view import PublicView as View101
from bot.core.rules.tiles import Groups, Tile, okey_of
from bot.people.translator import Translator
from bot.people.wording.context import TableContext
from bot.people.wording.fines import charge_text
from bot.play.hand.voice import Voice
from bot.play.views.hand import Cost, Happening, Laid, Opened

REMEMBERED = 8192
"""Each move is told on every board for a round, so it is worded once. This is enough for 500 tables."""


def happenings(context: TableContext, voice: Voice, view: PublicView) -> tuple[Happening, ...]:
    """Those of the last round, and of the turn being played."""
    if isinstance(view, View101):
        return tuple(_newest_first_101(context, voice, view))[::-1]
    assert isinstance(view, ClassicView)
    return tuple(_newest_first_classic(context, voice, view))[::-1]


def since_turn_of(seat: int, told: Sequence[Happening], turn: int) -> list[Happening]:
    """What a seat has not done itself since its last turn, with that turn if it holds a surprise."""
    last = max((each.turn for each in told if each.seat == seat and each.act == "discard"), default=-1)
    surprise = any(each.turn == last and (each.covered or each.costs) for each in told)
    return [
        each
        for each in told
        if each.turn > last - surprise
        and (each.turn < turn or each.seat != seat or each.covered or each.costs)
    ]


def recap(words: Translator, told: Iterable[Happening]) -> list[str]:
    """One line for each seat's moves in a turn: "Işıl: drew, opened with 104, laid 3 tiles, discarded 7"."""
    lines = []
    for (_, who), turn in groupby(told, lambda each: (each.turn, each.who)):
        moves = list(turn)
        fines = "".join(f". {each.fine}" for each in moves if each.fine)
        lines.append(f"{who}: {', '.join(_summed_up(words, moves))}{fines}")
    return lines


def takes(view: PublicView) -> Groups:
    """The discards that each seat has taken in this hand."""
    assert isinstance(view, ClassicView | View101)
    moves = [(event.seat, event.move if isinstance(event, Event) else event) for event in view.events]
    return tuple(
        tuple(move.tile for by, move in moves if by == seat and move.act == "take" and move.tile is not None)
        for seat in range(view.options.seats)
    )


@lru_cache(REMEMBERED)
def laid(group: Group, indicator: Tile) -> Laid:
    def stands_for(at: int) -> Tile | int:
        if group.kind is not Kind.SET:
            return Tile(group.face + at * (group.kind is Kind.RUN))
        lacking = group.lacking(indicator)
        return lacking[0] if len(lacking) == 1 else group.face.number

    okey = okey_of(indicator)
    stands = tuple(stands_for(at) if tile is okey else None for at, tile in enumerate(group.tiles))
    return Laid(group.kind, group.tiles, group.owner, stands)


def opened(words: Translator, opening: Opening | None) -> Opened | None:
    return opening and Opened(opening.way, opening.size, words(f"size-{opening.way}", size=opening.size))


def _summed_up(words: Translator, moves: Sequence[Happening]) -> Iterator[str]:
    yield from (each.deed for each in moves if not each.groups and each.act != "discard")
    yield from (words(f"did-open-{it.way}", size=it.size) for each in moves if (it := each.opening))
    if okeys := sum(each.act == "swap" for each in moves):
        yield words("did-get-okey", count=okeys)
    later = (meld for each in moves if each.act == "lay" and not each.opening for meld in each.melds)
    if tiles := sum(len(meld.tiles) for meld in later) + sum(each.act == "add" for each in moves):
        yield words("did-lay", count=tiles)
    yield from (each.deed for each in moves if each.act == "discard")


def _newest_first_classic(context: TableContext, voice: Voice, view: ClassicView) -> Iterator[Happening]:
    turn, options, indicator = view.turn, view.options, view.indicator
    for number in range(len(view.events), 0, -1):
        seat, act, tile = view.events[number - 1]
        if (turn := turn - (act is classic.Act.DISCARD)) < view.turn - options.seats:
            return
        points, costs = 0, tuple[Cost, ...]()
        if act is classic.Act.SHOW:
            points = options.showing_points(indicator)
        elif act is classic.Act.FINISH and view.outcome and view.outcome.finish:
            points = options.finish_points(view.outcome.finish, indicator)
        if points:
            others = (at for at in range(options.seats) if options.side_of(at) != options.side_of(seat))
            costs = tuple(Cost(at, -points) for at in others)
        # The indicator may be shown in the turn of another seat, whoever plays that one.
        own_turn = turn if (view.mover - view.turn + turn) % options.seats == seat else -1
        who, deed = context.who_played(seat, own_turn), _deed(voice, indicator, act, tile, points)
        yield Happening(number, turn, seat, own_turn in context.covered, who, act, tile, deed, costs)


@lru_cache(REMEMBERED)
def _deed(voice: Voice, indicator: Tile, act: str, tile: Tile | None, points: int = 0) -> str:
    return voice.words(f"did-{act}", tile=voice.tile(tile, indicator), points=points)


def _newest_first_101(context: TableContext, voice: Voice, view: View101) -> Iterator[Happening]:
    """It takes the moves off the table one by one, to see how each left its groups."""
    words, indicator, groups = voice.words, view.indicator, list(view.groups)
    finished = view.outcome is not None and view.outcome.winner is not None
    turn = view.turn + finished
    for number in range(len(view.events), 0, -1):
        event = view.events[number - 1]
        seat, move, charge = event.seat, event.move, event.charge
        if (turn := turn - (move.act is Act.DISCARD)) < view.turn - view.options.seats:
            return
        who, covered = context.who_played(seat, turn), turn in context.covered
        changed, melds, opening = tuple[int, ...](), tuple[Laid, ...](), None
        if move.groups:
            changed = tuple(range(len(groups) - len(move.groups), len(groups)))
            melds = tuple(laid(groups[at], indicator) for at in changed)
            del groups[changed[0] :]
            if all(group.owner != seat for group in groups):
                opening = opened(words, view.openings[seat])
        elif move.group is not None:
            changed, melds = (move.group,), (laid(groups[move.group], indicator),)
            groups[move.group] = _before(groups[move.group], move, view.okey)
        deed = _table_deed(voice, indicator, move, opening) if changed else _deed(voice, indicator, *move[:2])
        costs, fine = (() if charge is None else (Cost(charge.seat, charge.points),)), ""
        if event.penalty:
            deed = f"{deed} {words('did-cost')}"
        elif charge:
            fine = charge_text(words, charge, context.name, voice.tile(charge.tile, indicator))
        yield Happening(
            number, turn, seat, covered, who, move.act, move.tile, deed, costs, fine, changed, melds, opening
        )


@lru_cache(REMEMBERED)
def _table_deed(voice: Voice, indicator: Tile, move: Move, opening: Opened | None) -> str:
    tiles = voice.groups(move.groups or (move.tiles,), indicator)
    if opening:
        return f"{voice.words(f'did-open-{opening.way}', size=opening.size)}: {tiles}"
    return voice.words(f"did-101-{move.act}", tiles=tiles)


def _before(group: Group, move: Move, okey: Tile) -> Group:
    """The group as it stood before a tile was laid off on it, or given for its okey."""
    tiles = group.tiles
    if move.act is Act.SWAP:
        at = tiles.index(move.tiles[0])
        return group._replace(tiles=(*tiles[:at], okey, *tiles[at + 1 :]))
    if group.kind is Kind.RUN and (move.end is End.LOW or tiles[-1] is not move.tile):
        return group._replace(tiles=tiles[1:], face=Tile(group.face + 1))
    return group._replace(tiles=tiles[:-1])
