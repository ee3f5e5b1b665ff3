"""Repeated meetings in a tournament's seating, beside random seating and the fewest possible.

python -m benchmarks.seating [--nights 5]
"""

import argparse
import time
from collections import Counter
from itertools import combinations
from math import ceil, comb
from random import Random
from statistics import fmean

from bot.core.tournaments.seating import Contender, arrange

PEOPLE = (8, 9, 11, 12, 16, 17, 18, 19, 20, 24, 32, 48, 64)
ROUNDS = (3, 5, 7)
KNOWN_WITHOUT_REPEATS = {16: 5, 20: 5, 24: 7, 32: 7, 48: 7, 64: 7}
"""Rounds that the social golfer problem is known to allow, up to the seven that matter here."""


def by_lot(field, per_table, seed):
    order = Random(seed).sample(range(len(field)), len(field))
    count = ceil(len(field) / per_table)
    return [order[at::count] for at in range(count)]


def play(people, rounds, seat, seed):
    """After each round, with places by lot: the repeated meetings, and the computers that each has met."""
    chance, points, computers, met = Random(seed), [0] * people, [0] * people, [()] * people
    meetings = Counter()
    for _ in range(rounds):
        field = [Contender(*each) for each in zip(points, met, computers, strict=True)]
        for table in seat(field, 4, chance.getrandbits(32)):
            meetings.update(combinations(sorted(table), 2))
            for player, scored in zip(table, chance.sample(range(4), 4), strict=False):
                points[player] += scored
                computers[player] += 4 - len(table)
                met[player] += tuple(other for other in table if other != player)
        yield meetings.total() - len(meetings), list(computers)


def fewest(people, rounds):
    """Where it is known, or else a lower bound from counting the pairs."""
    if rounds <= KNOWN_WITHOUT_REPEATS.get(people, 0):
        return "0"
    a_round = sum(comb(len(table), 2) for table in by_lot(range(people), 4, 0))
    return f">={max(0, rounds * a_round - comb(people, 2))}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, default=5, help="for each number of people")
    seeds, seconds = range(parser.parse_args().nights), []

    def timed(*about):
        began = time.process_time()
        tables = arrange(*about)
        seconds.append(time.process_time() - began)
        return tables

    print("Repeated meetings, as ours / random / fewest possible; the gap in computers met after 3 rounds")
    print("people", "".join(f"{rounds} rounds".rjust(24) for rounds in ROUNDS), " gap  slowest round")
    for people in PEOPLE:
        seconds.clear()
        ours, lots = ([list(play(people, max(ROUNDS), seat, it)) for it in seeds] for seat in (timed, by_lot))
        cells = (
            " / ".join(f"{fmean(night[at - 1][0] for night in nights):.1f}" for nights in (ours, lots))
            + f" / {fewest(people, at)}"
            for at in ROUNDS
        )
        gap = max(max(night[2][1]) - min(night[2][1]) for night in ours)
        print(f"{people:6}", "".join(cell.rjust(24) for cell in cells), f"{gap:4} {max(seconds):8.2f} s")


if __name__ == "__main__":
    main()
