"""The computer players against one another, as a table: `python -m benchmarks.strength [HANDS]`.

Each row is what `okey arena ONE OTHERS --game GAME --hands HANDS --seed SEED` reports.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.core.computer.arena import Pairing, Report, Result
from bot.core.rules.game import GameName

ROWS = [
    "101-hard-normal",
    "101-hard-easy",
    "101-normal-easy",
    "classic-hard-normal",
    "classic-hard-easy",
]


def results_of(pairing: Pairing, hands: int, path: Path) -> list[Result]:
    """Only the hands that `path` does not yet hold are played."""
    with path.open("a+", buffering=1) as file:
        file.seek(0)
        results = [Result(*json.loads(line)) for line in file]
        for hand in range(len(results), hands):
            results.append(pairing.play(hand)[0])
            print(json.dumps(results[-1]), file=file)
    return results[:hands]


def main(
    hands: Annotated[int, typer.Argument()] = 6000,
    seed: int = 2,
    row: Annotated[list[str], typer.Option(help="GAME-ONE-OTHERS")] = ROWS,
    keep: Annotated[Path | None, typer.Option(help="A folder for the results, to go on from later.")] = None,
) -> None:
    print("| Game | Player | Against three | Hands | Share | Points a hand | ms a turn |")
    print("|---" * 7 + "|")
    with TemporaryDirectory() as scratch:
        for name in row:
            game, one, others = name.split("-")
            path = (keep or Path(scratch)) / f"{name}-{seed}.jsonl"
            report = Report.of(results_of(Pairing(GameName(game), one, others, seed), hands, path))
            share = "{:.1%} ({:.1%} to {:.1%})".format(report.share, *report.interval)
            points = "{:+.3f} ({:+.3f} to {:+.3f})".format(report.points, *report.points_interval)
            print(
                f"| {game} | {one} | {others} | {hands:,} | {share} | {points} | {report.ms:.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    typer.run(main)
