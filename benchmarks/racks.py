"""How many buttons move when a rack changes, over simulated hands: `python -m benchmarks.racks [HANDS]`."""

from collections.abc import Iterator
from itertools import chain, pairwise
from random import Random
from statistics import fmean
from time import process_time

import typer

from bot.core.computer import Level, choose
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.options import Options
from bot.core.rules.classic.sorting import arrange
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Groups, Tile, Tiles

RACK_SIZE = 14
MANY = 8

History = tuple[Tile, list[Tiles]]
"""A hand's indicator, and one seat's 14 tiles each time that they changed."""


def histories(hands: int, seed: int, level: Level = Level.NORMAL) -> Iterator[History]:
    rng = Random(seed)
    for _ in range(hands):
        match = Match.begin(Options(), rng.randbytes(32), 0)
        racks: list[list[Tiles]] = [[] for _ in match.hand.racks]
        while not match.hand_over:
            for held, rack in zip(racks, match.hand.racks, strict=True):
                if len(rack) == RACK_SIZE and (not held or sorted(rack) != sorted(held[-1])):
                    held.append(rack)
            match = match.play(match.mover, choose(match.seat_view(match.mover), level))
        yield from ((match.hand.indicator, held) for held in racks)


def layouts(history: History, sort: Sort, *, afresh: bool = False) -> Iterator[Groups]:
    indicator, racks = history
    layout: Groups = ()
    for rack in racks:
        layout = arrange(rack, indicator, sort, () if afresh else layout)
        yield layout


def moved(played: list[History], sort: Sort, *, afresh: bool = False) -> list[int]:
    """For each change, the buttons that show another tile than before. The new tile's is one of them."""
    counts = []
    for history in played:
        buttons = [tuple(chain(*layout)) for layout in layouts(history, sort, afresh=afresh)]
        counts += [sum(a is not b for a, b in zip(*change, strict=True)) for change in pairwise(buttons)]
    return counts


def main(hands: int = typer.Argument(200), seed: int = 0) -> None:
    played = list(histories(hands, seed))
    print(f"| Sort | Changes | Buttons moved | {MANY} or more | If sorted afresh | Time, to afresh |")
    print("|---|---|---|---|---|---|")
    for sort in Sort:
        started = process_time()
        calm = moved(played, sort)
        halfway = process_time()
        afresh = moved(played, sort, afresh=True)
        ratio = (halfway - started) / (process_time() - halfway)
        many, many_afresh = (fmean(count >= MANY for count in counts) for counts in (calm, afresh))
        print(f"| {sort} | {len(calm)} | {fmean(calm):.1f} | {many:.1%} | {many_afresh:.1%} | {ratio:.1f}× |")


if __name__ == "__main__":
    typer.run(main)
