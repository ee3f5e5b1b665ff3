"""The solver's speed beside okey-solver-py's: `python -m benchmarks.solver [RACKS]`.

Needs the `bench` extra. Ours gives the distance, the kind and the split. Theirs is asked only for its
best melds, with its default strategy and its input already built. Ours keeps nothing between racks.
"""

from collections import defaultdict
from collections.abc import Callable
from random import Random
from statistics import fmean, quantiles
from time import process_time

import typer
from okey_core import types as theirs
from okey_solver import create_standard_okey_solver

from bot.core.rules.classic.solver import judge
from bot.core.rules.classic.sorting import arrange
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Tile, okey_of
from tests.rules.racks import sample_racks


def their_tile(at: int, tile: Tile) -> theirs.Tile:
    if tile is Tile.F:
        return theirs.Tile(id=str(at), color=theirs.TileColor.JOKER, value=0)
    return theirs.Tile(id=str(at), color=theirs.TileColor[tile.colour.name], value=tile.number)


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    began = process_time()
    work(*arguments)
    return 1000 * (process_time() - began)


def p99(times: tuple[float, ...]) -> float:
    return quantiles(times, n=100, method="inclusive")[98]


def main(racks: int = typer.Argument(1800), seed: int = 0) -> None:
    engine = create_standard_okey_solver()
    rows = defaultdict(list)
    sorting = []
    for shape, rack, indicator in sample_racks(Random(seed), racks):
        okey = okey_of(indicator)
        meta = theirs.OkeyMeta(color=theirs.TileColor[okey.colour.name], value=okey.number)
        tiles = [their_tile(at, tile) for at, tile in enumerate(rack)]
        times = milliseconds(judge, rack, indicator), milliseconds(engine.find_best_arrangement, tiles, meta)
        for row in ("all", shape, f"okeys: {rack.count(okey)}"):
            rows[row].append(times)
        sorting.append(milliseconds(arrange, rack[:14], indicator, Sort.MELDS))

    print("| Racks | Ours, mean | Theirs | Ratio | Ours, p99 | Theirs | Ratio |\n" + "|---" * 7 + "|")
    for row in sorted(rows, key=lambda row: (row != "all", "okeys" in row)):
        ours, others = zip(*rows[row], strict=True)
        cells = (
            f"{of(ours):.3f} ms | {of(others):.1f} ms | {of(others) / of(ours):.0f}×" for of in (fmean, p99)
        )
        print(f"| {row} | {' | '.join(cells)} |")
    print(f"\nSorting into melds: mean {fmean(sorting):.2f} ms, p99 {p99(tuple(sorting)):.2f} ms")


if __name__ == "__main__":
    typer.run(main)
