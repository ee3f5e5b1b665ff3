"""Fits bot/core/computer/values.json: `python -m benchmarks.fit`.

Hands between four efficient players supply racks, and how often someone finishes in each round.
For each rack the solver gives what every next tile would lead to. The chance of winning then follows
by value iteration, from the last round back to the first, with a curve fitted to each kind of rack.
"""

import json
import re
from collections import Counter, defaultdict
from dataclasses import asdict
from math import log
from pathlib import Path
from random import Random
from statistics import linear_regression
from typing import NamedTuple

import typer

from bot.core.computer import outs, values
from bot.core.computer.arena import dealt
from bot.core.computer.foresight import Foresight
from bot.core.computer.planner import Need, next_tile
from bot.core.computer.players import move_of
from bot.core.computer.position import Position, each
from bot.core.computer.values import Curve, Values, breadth
from bot.core.computer.yardsticks import Efficient
from bot.core.rules.hand import Phase
from bot.core.rules.melds import distinct, twins
from bot.core.rules.moves import Act
from bot.core.rules.solver import Kind
from bot.core.rules.view import seat_view

SEED = -1
"""Strength is never reported on these deals."""
ROUNDS = 10
ROUNDS_BEYOND = 3
"""About how long the stock lasts after those."""
FEWEST_RACKS, MOST_RACKS = 15, 600


class Sample(NamedTuple):
    position: Position
    now: Need
    after_plain: Counter[Need]
    after_okey: Need


def self_play(hands: int) -> tuple[list[Position], list[float]]:
    """Racks of 14 as turns began, and for each round the chance that three others do not finish."""
    positions = []
    turns: Counter[int] = Counter()
    finishes: Counter[int] = Counter()
    for number in range(hands):
        match = dealt(SEED, number)
        while not match.hand.outcome:
            view = seat_view(match, match.hand.mover)
            move = move_of(Efficient(), view)
            if view.table.phase is Phase.TAKE:
                positions.append(Position.of(view))
            round = min(view.table.turn // 4, ROUNDS)
            turns[round] += move.act in (Act.DISCARD, Act.FINISH)
            finishes[round] += move.act is Act.FINISH
            match = match.play(view.seat, move)
    risk = [finishes[round] / turns[round] for round in range(ROUNDS + 1)]
    # Half of the three turns before a seat's next one fall in the next round.
    return positions, [((1 - risk[round]) * (1 - risk[round + 1])) ** 1.5 for round in range(ROUNDS)]


def melds_sample(position: Position, now: Need) -> Sample:
    foresight = Foresight(position.bag, position.unseen)
    after: Counter[Need] = Counter()
    for face, (closer, copies) in foresight.after_plain(0).items():
        after[Need(now.okeys, now.lacking - closer, copies)] += position.copies(face)
    return Sample(position, now, after, Need(now.okeys + 1, now.lacking - 1, foresight.after_okey(0)))


def pairs_sample(position: Position, now: Need) -> Sample:
    def need(bag: int, okeys: int, drawn: int) -> Need:
        singles = [position.copies(face) - (face == drawn) for face in each(distinct(bag) - twins(bag))]
        return Need(okeys, outs.for_pairs(bag, okeys).lacking, sum(sorted(singles)[1:]))

    after: Counter[Need] = Counter()
    for face in each(distinct(position.unseen)):
        after[need(position.bag + face, now.okeys, face)] += position.copies(face)
    return Sample(position, now, after, need(position.bag, now.okeys + 1, 0))


def samples_of(kind: Kind, positions: list[Position]) -> list[list[list[Sample]]]:
    """By okeys held and by tiles lacking, as far as there are enough racks."""
    outlook, sample = (outs.for_melds, melds_sample) if kind is Kind.MELDS else (outs.for_pairs, pairs_sample)
    cells: dict[tuple[int, int], list[Sample]] = defaultdict(list)
    for position in positions:
        lacking, faces = outlook(position.bag, position.okeys)
        if len(cell := cells[position.okeys, lacking]) < MOST_RACKS and lacking > 0:
            cell.append(sample(position, Need(position.okeys, lacking, position.copies(faces))))
    by_okeys: list[list[list[Sample]]] = [[], [], []]
    for okeys, by_lacking in enumerate(by_okeys):
        while len(cell := cells[okeys, len(by_lacking) + 1]) >= FEWEST_RACKS:
            by_lacking.append(cell)
    return by_okeys


def backed_up(sample: Sample, kind: Kind, later: Values, survives: float) -> float:
    """The chance of winning from this turn, given the chances from the next."""
    position = sample.position

    def chance(need: Need) -> float:
        if need.lacking == 0:
            return 1.0
        return survives * later.chance(kind, 0, need.okeys, need.lacking, need.copies / position.plain_unseen)

    after_plain = [(chance(need), copies) for need, copies in sample.after_plain.items()]
    after_okey = chance(sample.after_okey) if position.unseen_okeys else 0.0
    return next_tile(after_plain, after_okey, position.okey_chance).choosing


def curve_for(cell: list[Sample], kind: Kind, later: Values, survives: float) -> Curve:
    chances = [min(max(backed_up(sample, kind, later, survives), 1e-9), 0.999) for sample in cell]
    breadths = [breadth(sample.now.copies / sample.position.plain_unseen) for sample in cell]
    slope, intercept = linear_regression(breadths, [log(chance / (1 - chance)) for chance in chances])
    return round(slope, 3), round(intercept, 3)


def curves_of(kind: Kind, positions: list[Position], survival: list[float]) -> list[list[list[Curve]]]:
    samples = samples_of(kind, positions)
    hopeless: list[list[Curve]] = [[(0.0, -20.0)]] * 3
    rounds = [hopeless]
    for survives in reversed(survival + survival[-1:] * ROUNDS_BEYOND):
        later = Values(survival, {kind: rounds})
        rounds = [[[curve_for(cell, kind, later, survives) for cell in cells] for cells in samples], *rounds]
    return rounds[:ROUNDS]


def main(hands: int = typer.Argument(2000)) -> None:
    positions, survival = self_play(hands)
    Random(SEED).shuffle(positions)
    survival = [round(chance, 3) for chance in survival]
    fitted = Values(survival, {kind: curves_of(kind, positions, survival) for kind in Kind})
    a_line_a_round = re.sub(
        r'(?<=\]\]\],) |(?<=\]\]\]\],) |(?<=": \[)(?=\[)| (?="curves)', "\n", json.dumps(asdict(fitted))
    )
    Path(values.__file__).with_name("values.json").write_text(a_line_a_round + "\n")


if __name__ == "__main__":
    typer.run(main)
