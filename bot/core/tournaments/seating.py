"""Who meets whom in a round: a search by simulated annealing, of a fixed length, that cannot fail.

Three costs are weighed, and each outranks the next: opponents who have met before, computers met by those
who have already met some, and the differences in score at a table.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from math import ceil, exp
from random import Random

EFFORT = 128
"""Sides times attempts. A small field has few good seatings, and is quick to search again."""
STEPS_A_SIDE = 150
MEETING, COMPUTER = 1e8, 1e4
"""All the differences in score together weigh less than one computer, and all computers than one meeting."""
TOGETHER = 3
"""What it costs, in computers met, to put two sides that have computers at one table."""
TEMPERATURES = ((0.35 * MEETING, 0.1 * MEETING), (COMPUTER, 0.1 * COMPUTER), (1, 0.01))
"""At the start and the end of each stage. Every stage is too cold to undo what the one before settled."""

Tables = list[list[int]]


@dataclass(frozen=True, slots=True)
class Contender:
    """A side, as the search sees it."""

    points: float = 0
    met: tuple[int, ...] = ()
    """Other contenders, by index, once for each meeting."""
    computers_met: int = 0
    computers: int = 0
    """On this side: one for somebody whose partner is a computer."""


def arrange(field: Sequence[Contender], per_table: int, seed: int) -> Tables:
    """The contenders at each table, by index, the best table first. Computers fill the short ones."""
    chance, count = Random(seed), ceil(len(field) / per_table)
    filler = Contender(computers=4 // per_table)
    everyone = [*field, *[filler] * (count * per_table - len(field))]
    costs = [[_cost(everyone, len(field), i, j) for j in range(len(everyone))] for i in range(len(everyone))]

    def total(tables: Tables) -> float:
        return sum(costs[i][j] for table in tables for i, j in combinations(table, 2))

    def attempt() -> Tables:
        # Dealing round the tables spreads the computers evenly, and the search never moves one.
        order = [*chance.sample(range(len(field)), len(field)), *range(len(field), len(everyone))]
        tables = [order[at::count] for at in range(count)]
        for hot, cold in TEMPERATURES if count > 1 else ():
            _anneal(tables, costs, len(field), hot, cold, chance)
        return tables

    best = min((attempt() for _ in range(max(1, EFFORT // len(everyone)))), key=total)
    seated = [[at for at in table if at < len(field)] for table in best]
    return sorted(seated, key=lambda table: -max(field[at].points for at in table))


def _cost(everyone: Sequence[Contender], people: int, i: int, j: int) -> float:
    one, other = everyone[i], everyone[j]
    if i == j:
        return 0
    computers = one.computers * other.computers_met + other.computers * one.computers_met
    computers += TOGETHER * one.computers * other.computers
    apart = (one.points - other.points) ** 2 / 10 if i < people and j < people else 0
    return MEETING * one.met.count(j) + COMPUTER * computers + apart


def _anneal(
    tables: Tables, costs: list[list[float]], people: int, hot: float, cold: float, chance: Random
) -> None:
    places = [(table, at) for table in tables for at, each in enumerate(table) if each < people]
    steps, random = STEPS_A_SIDE * people, chance.random
    temperature, cooling = hot, (cold / hot) ** (1 / steps)
    for _ in range(steps):
        temperature *= cooling
        (here, i), (there, j) = places[int(random() * people)], places[int(random() * people)]
        if here is there:
            continue
        one, other = costs[here[i]], costs[there[j]]
        change = -2 * one[there[j]]
        for each in here:
            change += other[each] - one[each]
        for each in there:
            change += one[each] - other[each]
        if change <= 0 or random() < exp(-change / temperature):
            here[i], there[j] = there[j], here[i]
