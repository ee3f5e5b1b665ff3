"""How well a review tells luck from skill: `python -m benchmarks.review GAME`.

It takes about half an hour for each game. With `--keep FOLDER`, a run goes on from an earlier one,
whose figures must be deleted from the folder if the review has changed since.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from math import sqrt
from pathlib import Path
from statistics import fmean, pvariance, quantiles, stdev
from tempfile import TemporaryDirectory
from time import process_time
from typing import Annotated, Any

import typer

from benchmarks.hands import MIXED, NORMAL, records, replayed, seated
from bot.core.computer.arena import SEATS
from bot.core.review import review_moves
from bot.core.review.luck import arrivals, swing
from bot.core.review.reviewing import result_of
from bot.core.rules.game import GameName

SEED = 2
"""The deals on which strength is reported. Nothing was fitted or tuned on them."""

Figures = dict[str, Any]


def luck_of(record: str) -> Figures:
    """Luck alone is much quicker than a whole review."""
    states, moves = replayed(record)
    swings = [swing(arrival) for arrival in arrivals(states, moves)]
    return {
        "points": result_of(states[-1]),
        "deal": swings[0].luck,
        "luck": [sum(each.luck[seat] for each in swings) for seat in range(SEATS)],
        "variance": [sum(each.variance[seat] for each in swings) for seat in range(SEATS)],
    }


def loss_of(record: str) -> Figures:
    states, moves = replayed(record)
    began = process_time()
    review = review_moves(states[0], moves)
    return {"loss": review.loss, "seconds": process_time() - began}


def measured(
    measure: Callable[[str], Figures], hands: Iterable[str], count: int, path: Path
) -> list[Figures]:
    """Only the hands whose figures `path` does not yet hold are measured."""
    with path.open("a+", buffering=1) as file:
        file.seek(0)
        figures = [json.loads(line) for line in file]
        for record in islice(hands, len(figures), None):
            figures.append(measure(record))
            print(json.dumps(figures[-1]), file=file)
    return figures[:count]


def by_level(hands: Sequence[Figures], key: str) -> dict[str, list[list[float]]]:
    """For each level at the mixed table and each hand, the figures of its seats."""
    levels = defaultdict(list)
    for number, figures in enumerate(hands):
        names = seated(MIXED, number)
        for level in dict.fromkeys(MIXED):
            levels[level].append(
                [each for each, name in zip(figures[key], names, strict=True) if name == level]
            )
    return levels


def mean_and_error(values: Sequence[float]) -> str:
    """With one standard error."""
    return f"{fmean(values):+.4g} ± {stdev(values) / sqrt(len(values)):.2g}"


def gaps(levels: dict[str, list[list[float]]], one: str, other: str) -> list[float]:
    """For each hand, one level's mean figure less another's."""
    return [fmean(own) - fmean(theirs) for own, theirs in zip(levels[one], levels[other], strict=True)]


def hands_to_tell(levels: dict[str, list[list[float]]]) -> float:
    """How many hands put one normal and one easy player at a table two standard errors apart."""
    pairs = zip(levels["normal"], levels["easy"], strict=True)
    differences = [normal - easy for (normal,), easies in pairs for easy in easies]
    return (2 * stdev(differences) / fmean(differences)) ** 2


def explained(hands: Sequence[Figures], key: str) -> float:
    """The part of the variance that goes when luck is taken from the points as it is, with no new fit."""
    pairs = [pair for hand in hands for pair in zip(hand["points"], hand[key], strict=True)]
    return 1 - pvariance([points - luck for points, luck in pairs]) / pvariance(
        [points for points, _ in pairs]
    )


def report(normal: Sequence[Figures], mixed: Sequence[Figures], reviewed: Sequence[Figures]) -> None:
    points, luck, loss = by_level(mixed, "points"), by_level(mixed, "luck"), by_level(reviewed, "loss")
    seconds = [hand["seconds"] for hand in reviewed]
    seen = sqrt(fmean(each**2 for hand in mixed for each in hand["luck"]))
    stated = sqrt(fmean(each for hand in mixed for each in hand["variance"]))
    # A player's points are measured against the other three, which widens a gap at one table by a third.
    margin = [gap * (SEATS - 1) / SEATS for gap in gaps(points, "hard", "easy")]
    rows = {
        "Hands: normal, mixed, reviewed in full": f"{len(normal)}, {len(mixed)}, {len(reviewed)}",
        "Variance that luck explains, between normal players": f"{explained(normal, 'luck'):.1%}",
        "The deal alone": f"{explained(normal, 'deal'):.1%}",
        **{f"Mean luck of {level}": mean_and_error([*map(fmean, luck[level])]) for level in luck},
        "Spread of luck: seen, and stated by the reviews": f"{seen:.4g}, {stated:.4g}",
        **{f"Mean loss of {level}": mean_and_error([*map(fmean, loss[level])]) for level in loss},
        "Hard's margin over easy at this table": mean_and_error(margin),
        "Hands to tell normal from easy by loss": f"{hands_to_tell(loss):.1f}",
        "By points": f"{hands_to_tell(points):.0f}",
        "CPU a review, mean": f"{fmean(seconds):.2f} s",
        "At p95": f"{quantiles(seconds, n=20)[-1]:.2f} s",
        "At most": f"{max(seconds):.2f} s",
    }
    for name, figure in rows.items():
        print(f"{name}: {figure}")


def main(
    game: GameName,
    normal: Annotated[int, typer.Option(min=2, help="Hands between normal players.")] = 1000,
    mixed: Annotated[int, typer.Option(min=2, help="Hands at the mixed table.")] = 6000,
    reviewed: Annotated[int, typer.Option(min=2, help="How many of those are reviewed in full.")] = 300,
    keep: Annotated[Path | None, typer.Option(help="A folder for the hands and their figures.")] = None,
) -> None:
    with TemporaryDirectory() as scratch:
        folder = keep or Path(scratch)

        def run(
            name: str, measure: Callable[[str], Figures], table: Sequence[str], count: int
        ) -> list[Figures]:
            hands = records(game, table, SEED, count, folder)
            return measured(measure, hands, count, folder / f"{game}-{name}.jsonl")

        report(
            run("normal", luck_of, NORMAL, normal),
            run("mixed", luck_of, MIXED, mixed),
            run("reviewed", loss_of, MIXED, reviewed),
        )


if __name__ == "__main__":
    typer.run(main)
