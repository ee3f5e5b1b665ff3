"""The solver against the brute-force referee: `python -m benchmarks.referee [RACKS]`."""

from collections import Counter
from random import Random

import typer

from bot.core.rules.classic.solver import judge
from bot.core.rules.notation import write_tiles
from tests.rules.racks import sample_racks
from tests.rules.referee import objection


def main(racks: int = typer.Argument(100_000), seed: int = 0) -> None:
    distances: Counter[int] = Counter()
    disagreements = 0
    for _, rack, indicator in sample_racks(Random(seed), racks):
        verdict = judge(rack, indicator)
        distances[verdict.distance] += 1
        if reason := objection(verdict, rack, indicator):
            disagreements += 1
            print(f"{indicator}: {write_tiles(rack)}: {reason}, but the solver says {verdict}")
    print(f"{racks} racks, {disagreements} disagreements; by distance: {dict(sorted(distances.items()))}")
    raise typer.Exit(bool(disagreements))


if __name__ == "__main__":
    typer.run(main)
