"""The moves of 101 in a record."""

import re
from collections.abc import Iterator, Sequence

from bot.core.rules.game import Refused
from bot.core.rules.notation import NotationError, quoted, read_tiles, write_groups, write_tiles
from bot.core.rules.okey101.hand import Doubling, Ending, Hand
from bot.core.rules.okey101.match import Match
from bot.core.rules.okey101.moves import Act, End, Illegal, Move, Penalty, lay
from bot.core.rules.okey101.options import Options
from bot.core.rules.okey101.position import Position, Way
from bot.core.rules.okey101.scoring import Standing, scores
from bot.core.rules.records.reading import Record, Said, read_nothing, read_tile

_ON_A_GROUP = re.compile(r"([0-9]{1,3})(?![0-9])(.*?)(low|high)?", re.IGNORECASE | re.ASCII)
_BETWEEN_GROUPS = re.compile(r"[,;|]")

_REASONS = {
    Illegal.HAND_OVER: "the hand is over",
    Illegal.NOT_YOUR_TURN: "it is not this seat's turn",
    Illegal.TAKE_FIRST: "the turn begins with 'draw' or 'take'",
    Illegal.ALREADY_TAKEN: "this seat already has its tile for the turn",
    Illegal.NOT_IN_RACK: "the rack does not hold that",
    Illegal.NOT_A_GROUP: "a group is a rising run, a set or a pair, and commas part the groups",
    Illegal.MIXED_GROUPS: "one move lays melds or pairs, not both",
    Illegal.TOO_FEW_POINTS: "the opening must count {points} or more",
    Illegal.TOO_FEW_PAIRS: "the opening must have {pairs} pairs or more",
    Illegal.TAKEN_UNUSED: "the taken tile must reach the table, and in the opening if there is one",
    Illegal.NOT_OPENED: "this seat has not opened",
    Illegal.ONLY_PAIRS: "a player who opened with pairs lays only pairs",
    Illegal.NO_PAIRS_YET: "nobody has opened with pairs",
    Illegal.NO_SUCH_GROUP: "there is no such group on the table",
    Illegal.DOES_NOT_FIT: "the tile does not fit there",
    Illegal.END_FULL: "that end of the run has had its two tiles for this turn",
    Illegal.CANNOT_SWAP: "no okey that can be taken from that group stands for this tile",
    Illegal.KEEP_A_TILE: "a tile must be kept to discard",
    Illegal.NOTHING_TO_TAKE_BACK: "there is nothing to take back",
}
_PENALTIES = {
    None: "",
    Penalty.OKEY: ", an okey, which costs 101",
    Penalty.PLAYABLE: ", which could be laid off and so costs 101",
}
_DOUBLINGS = {
    Doubling.WITH_OKEY: " with an okey",
    Doubling.PAIRS: " by pairs",
    Doubling.FROM_HAND: " from the hand",
}
_STANDINGS = {
    Standing.WINNER: "finished",
    Standing.PARTNER: "is the winner's partner",
    Standing.MELDS: "opened with melds and holds {rack}",
    Standing.PAIRS: "opened with pairs and holds {rack}",
    Standing.NOT_OPENED: "did not open",
}


class Replay:
    def __init__(self, record: Record, options: Options) -> None:
        self.options = options
        self.hand = Hand.dealt(record.deal, record.starter)

    @property
    def points(self) -> list[int]:
        return [score.total for score in scores(self.hand, self.options)] or [0] * self.options.seats

    def play(self, said: Said) -> str:
        """Makes the move and tells it. Raises `NotationError` with the reason if it cannot."""
        move, before = understand(said), self.hand.position(said.seat, self.options)
        try:
            self.hand = self.hand.play(said.seat, move, self.options)
        except Refused as refused:
            needed = {"points": before.needed(Way.MELDS), "pairs": before.needed(Way.PAIRS)}
            raise NotationError(_REASONS[Illegal(refused.reason)].format_map(needed)) from None
        told = self._told(move, before, self.hand.position(said.seat, self.options))
        if move.act in (Act.LAY, Act.SWAP) and (fine := before.fine(move)):
            told += f", for which seat {fine.seat + 1} pays {fine.points} ({fine.reason.replace('-', ' ')})"
        return told

    def ending(self, names: Sequence[str]) -> list[str]:
        """Of a hand that is over, or was cut short."""
        if self.hand.outcome is None:
            return []
        if self.hand.outcome.ending is Ending.ALL_PAIRS:
            return ["The hand is void: all four opened with pairs."]
        lines = ["The stock is gone, and nobody has finished."] if all(self.hand.racks) else []
        for name, score in zip(names, scores(self.hand, self.options), strict=True):
            working = score.sum.replace("−", "-").replace("×", "x")
            total = working if working == str(score.total) else f"{working} = {score.total}"
            lines.append(f"{name} {_STANDINGS[score.standing].format(rack=write_tiles(score.rack))}: {total}")
        return lines

    def _told(self, move: Move, before: Position, after: Position) -> str:
        at = move.group or 0
        match move.act:
            case Act.DRAW | Act.TAKE:
                return f"{move.act}s {after.rack[-1]}"
            case Act.LAY if before.opening is None and after.opening:
                unit = "pairs" if after.opening.way is Way.PAIRS else "points"
                return f"opens with {after.opening.size} {unit}: {write_groups(move.groups)}"
            case Act.LAY:
                return f"lays {write_groups(move.groups)}"
            case Act.ADD:
                return f"lays off {move.tile} on group {at + 1}: {write_tiles(after.groups[at].tiles)}"
            case Act.SWAP:
                return f"takes an okey from group {at + 1}: {write_tiles(after.groups[at].tiles)}"
            case Act.BACK:
                return "takes back"
            case Act.DISCARD if self.hand.outcome and not after.rack:
                manner = "".join(_DOUBLINGS[doubling] for doubling in self.hand.outcome.doublings)
                return f"discards {move.tile} and finishes{manner}"
            case Act.DISCARD:
                return f"discards {move.tile}{_PENALTIES[self.hand.events[-1].penalty]}"


def understand(said: Said) -> Move:
    if said.verb not in list(Act):
        raise NotationError(f"unknown move {quoted(said.verb)}: 101 has {', '.join(Act)}")
    match act := Act(said.verb):
        case Act.DISCARD:
            return Move(act, read_tile(said, said.rest))
        case Act.LAY:
            return lay(*filter(None, map(read_tiles, _BETWEEN_GROUPS.split(said.rest))))
        case Act.ADD | Act.SWAP:
            words = _ON_A_GROUP.fullmatch(said.rest)
            if not words or (words[3] and act is Act.SWAP):
                raise NotationError(f"'{act}' names a group and a tile, as in '{act} 3 R7'")
            end = End(words[3].lower()) if words[3] else None
            return Move(act, read_tile(said, words[2]), int(words[1]) - 1, end)
        case _:
            read_nothing(said)
            return Move(act)


def write_move(move: Move) -> str:
    words = (
        move.act,
        ", ".join(map(write_tiles, move.groups)) or None,
        None if move.group is None else move.group + 1,
        None if move.act is Act.TAKE else move.tile,
        move.end,
    )
    return " ".join(str(word) for word in words if word is not None)


def move_lines(match: Match) -> Iterator[str]:
    return (f"{event.seat + 1} {write_move(event.move)}" for event in match.hand.events)
