"""The computer players against the yardsticks, as a table: `python -m benchmarks.strength [HANDS]`.

Each row is what `okey arena ONE OTHERS --hands HANDS --seed SEED` reports.
"""

from functools import partial
from multiprocessing import Pool

import typer

from bot.core.computer.classic.arena import ENTRANTS, Report, play_hand

PAIRINGS = (("efficient", "easy"), ("normal", "easy"), ("hard", "easy"), ("hard", "efficient"))


def main(hands: int = typer.Argument(16_000), seed: int = 1) -> None:
    print("| Player | Against three | Hands | Share | 95% interval | Points a hand | ms a turn |")
    print("|---" * 7 + "|")
    with Pool() as pool:
        for one, others in PAIRINGS:
            report = Report.of(
                pool.map(partial(play_hand, ENTRANTS[one], ENTRANTS[others], seed), range(hands))
            )
            low, high = report.interval
            print(
                f"| {one} | {others} | {hands:,} | {report.share:.1%} | {low:.1%} to {high:.1%} "
                f"| {report.points:+.2f} | {report.ms:.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    typer.run(main)
