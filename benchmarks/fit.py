"""Fits bot/core/computer/classic/values.json: `python -m benchmarks.fit`.

Hands between four efficient players supply racks, draws, and how often someone finishes in each round.
For each rack the solver gives what every next tile would lead to. The chance of winning then follows
by value iteration, from the last round back to the first, with a curve fitted to each kind of rack.
"""

import json
import re
from collections import Counter, defaultdict
from dataclasses import asdict
from math import exp, log
from pathlib import Path
from random import Random
from statistics import fmean, linear_regression
from typing import NamedTuple

import typer

from bot.core.computer.arena import dealt
from bot.core.computer.classic import outs, values
from bot.core.computer.classic.appraisal import NextTile
from bot.core.computer.classic.foresight import Foresight
from bot.core.computer.classic.players import move_of
from bot.core.computer.classic.position import Faces, Position, each
from bot.core.computer.classic.supply import Supply, demand
from bot.core.computer.classic.values import Curve, Values, breadth
from bot.core.computer.classic.yardsticks import Efficient
from bot.core.rules.classic.hand import Phase
from bot.core.rules.classic.melds import distinct, pack, twins
from bot.core.rules.classic.moves import Act
from bot.core.rules.classic.solver import Kind
from bot.core.rules.game import GameName

SEED = -1
"""Strength is never reported on these deals."""
ROUNDS = 10
ROUNDS_BEYOND = 6
"""About how long the stock lasts after those."""
FEWEST_RACKS, MOST_RACKS = 15, 600


class Need(NamedTuple):
    """What 14 tiles need for one kind of finish."""

    okeys: int
    lacking: int
    share: float


class Sample(NamedTuple):
    now: Need
    after_plain: dict[Faces, Need]
    after_okey: Need
    okey_chance: float
    supply: Supply


def self_play(hands: int) -> tuple[list[tuple[Position, Faces]], list[float]]:
    """Racks of 14 with the plain tile then on top of the stock (or 0), and the survival by round."""
    seen = []
    turns: Counter[int] = Counter()
    finishes: Counter[int] = Counter()
    for number in range(hands):
        match = dealt(GameName.CLASSIC, SEED, number)
        while not match.hand.outcome:
            view = match.seat_view(match.hand.mover)
            move = move_of(Efficient(), view)
            if view.table.phase is Phase.TAKE:
                seen.append((Position.of(view), pack(match.hand.stock[:1], view.table.indicator)[0]))
            round = min(view.table.turn // 4, ROUNDS)
            turns[round] += move.act in (Act.DISCARD, Act.FINISH)
            finishes[round] += move.act is Act.FINISH
            match = match.play(view.seat, move)
    risk = [finishes[round] / turns[round] for round in range(ROUNDS + 1)]
    # Half of the three turns before a seat's next one fall in the next round.
    return seen, [((1 - risk[round]) * (1 - risk[round + 1])) ** 1.5 for round in range(ROUNDS)]


def hoarding_of(seen: list[tuple[Position, Faces]]) -> float:
    """The value that makes the tiles on top of the stock likeliest, by Newton's method."""
    draws = [
        (top, {face: (copies, wanted) for face, copies, wanted in demand(position)})
        for position, top in seen
        if top
    ]
    hoarding = 0.0
    for _ in range(4):
        slope = curvature = 0.0
        for top, faces in draws:
            weights = [copies * exp(-hoarding * wanted) for copies, wanted in faces.values()]
            mean = fmean([wanted for _, wanted in faces.values()], weights)
            slope += mean - faces[top][1]
            curvature += fmean([(wanted - mean) ** 2 for _, wanted in faces.values()], weights)
        hoarding += slope / curvature
    return hoarding


def melds_sample(position: Position, supply: Supply, now: Need) -> Sample:
    foresight = Foresight(position.bag)
    closer = foresight.outs(0)
    after_plain = {
        face: Need(now.okeys, now.lacking - bool(face & closer), share)
        for face, share in foresight.after_plain(0, supply).items()
    }
    after_okey = Need(now.okeys + 1, now.lacking - 1, foresight.after_okey(0, supply))
    return Sample(now, after_plain, after_okey, position.okey_chance, supply)


def pairs_sample(position: Position, supply: Supply, now: Need) -> Sample:
    def need(drawn: Faces, okeys: int) -> Need:
        bag = position.bag + drawn
        singles = [
            supply.share(face) - (supply.of_copy[face] if face == drawn else 0)
            for face in each(distinct(bag) - twins(bag))
        ]
        return Need(okeys, outs.for_pairs(bag, okeys).lacking, sum(sorted(singles)[1:]))

    after_plain = {face: need(face, now.okeys) for face in supply.of_face}
    return Sample(now, after_plain, need(0, now.okeys + 1), position.okey_chance, supply)


def samples_of(kind: Kind, positions: list[Position], hoarding: float) -> list[list[list[Sample]]]:
    """By okeys held and by tiles lacking, as far as there are enough racks."""
    outlook, sample = (outs.for_melds, melds_sample) if kind is Kind.MELDS else (outs.for_pairs, pairs_sample)
    cells: dict[tuple[int, int], list[Sample]] = defaultdict(list)
    for position in positions:
        lacking, faces = outlook(position.bag, position.okeys)
        if len(cell := cells[position.okeys, lacking]) < MOST_RACKS and lacking > 0:
            supply = Supply.by_demand(position, hoarding)
            cell.append(sample(position, supply, Need(position.okeys, lacking, supply.share(faces))))
    by_okeys: list[list[list[Sample]]] = [[], [], []]
    for okeys, by_lacking in enumerate(by_okeys):
        while len(cell := cells[okeys, len(by_lacking) + 1]) >= FEWEST_RACKS:
            by_lacking.append(cell)
    return by_okeys


def backed_up(sample: Sample, kind: Kind, later: Values, survives: float) -> float:
    """The chance of winning from this turn, given the chances from the next."""

    def chance(need: Need) -> float:
        return survives * later.chance(kind, 0, *need) if need.lacking else 1.0

    after_plain = {face: chance(need) for face, need in sample.after_plain.items()}
    after_okey = chance(sample.after_okey) if sample.okey_chance else 0.0
    return NextTile.of(after_plain, after_okey, sample.okey_chance, sample.supply).choosing


def curve_for(cell: list[Sample], kind: Kind, later: Values, survives: float) -> Curve:
    chances = [min(max(backed_up(sample, kind, later, survives), 1e-9), 0.999) for sample in cell]
    breadths = [breadth(sample.now.share) for sample in cell]
    slope, intercept = linear_regression(breadths, [log(chance / (1 - chance)) for chance in chances])
    return round(slope, 3), round(intercept, 3)


def curves_of(
    kind: Kind, samples: list[list[list[Sample]]], survival: list[float]
) -> list[list[list[Curve]]]:
    hopeless: list[list[Curve]] = [[(0.0, -20.0)]] * 3
    rounds = [hopeless]
    for survives in reversed(survival + survival[-1:] * ROUNDS_BEYOND):
        later = Values(0.0, survival, {kind: rounds})
        rounds = [[[curve_for(cell, kind, later, survives) for cell in cells] for cells in samples], *rounds]
    return rounds[:ROUNDS]


def main(hands: int = typer.Argument(2000, min=1000, help="Fewer leave kinds of rack unseen.")) -> None:
    seen, survival = self_play(hands)
    hoarding = round(hoarding_of(seen), 5)
    positions = [position for position, _ in seen]
    Random(SEED).shuffle(positions)
    survival = [round(chance, 3) for chance in survival]
    curves = {kind: curves_of(kind, samples_of(kind, positions, hoarding), survival) for kind in Kind}
    fitted = Values(hoarding, survival, curves)
    a_line_a_round = re.sub(
        r'(?<=\]\]\],) |(?<=\]\]\]\],) |(?<=": \[)(?=\[)| (?="curves)', "\n", json.dumps(asdict(fitted))
    )
    Path(values.__file__).with_name("values.json").write_text(a_line_a_round + "\n")


if __name__ == "__main__":
    typer.run(main)
