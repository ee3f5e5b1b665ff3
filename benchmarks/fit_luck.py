"""Fits the prospects by which a review measures luck: `python -m benchmarks.fit_luck GAME`.

It writes models.json in bot/core/review/classic/ or okey101/. Hands between four normal players show how
the racks that follow each draw or take went on to fare.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, NamedTuple

import typer

from benchmarks.fitting import Samples, Weights, linear, logistic, multinomial, write_models
from benchmarks.hands import NORMAL, records, replayed
from bot.core.computer.models import Model
from bot.core.review.classic import prospects as classic
from bot.core.review.luck import arrivals
from bot.core.review.okey101 import prospects as okey101
from bot.core.rules.game import GameName
from bot.core.rules.records.standing import AnyMatch

SEED = -1
"""Nothing is reported on these deals."""
NOBODY = 4


class Sample(NamedTuple):
    runners: list[Any]
    stock: int
    end: AnyMatch

    @property
    def winner(self) -> int:
        return NOBODY if self.end.hand.outcome.winner is None else self.end.hand.outcome.winner


def samples_of(hands: Iterable[str]) -> Iterator[Sample]:
    for record in hands:
        states, moves = replayed(record)
        for arrival in arrivals(states, moves):
            yield Sample(arrival.prospects().runners(arrival.tile), len(arrival.stock) - 1, states[-1])


def fit_classic(samples: list[Sample]) -> dict[str, Weights]:
    races = [
        ([*map(classic.features, each.runners), classic.nobody(each.stock)], each.winner) for each in samples
    ]
    return {"finishes": multinomial(races)}


def fit_101(samples: list[Sample]) -> dict[str, Weights]:
    samples = [each for each in samples if each.end.hand.outcome.scored]
    finishes = multinomial([([*map(okey101.finishing, each.runners), {}], each.winner) for each in samples])
    # The other models take the risk that this one gives as a feature.
    okey101.MODELS["finishes"] = Model(finishes)
    opens: Samples = []
    keeps: Samples = []
    for sample in samples:
        chances, scores = okey101.finishing_chances(sample.runners), sample.end.public_view().result
        for seat, runner in enumerate(sample.runners):
            if seat == sample.winner:
                continue
            risk, opening = (
                (sum(chances) - chances[seat]) / (1 - chances[seat]),
                sample.end.hand.openings[seat],
            )
            if not runner.opened:
                opens.append((okey101.opening(runner, risk), opening is not None))
            if opening or runner.opened:
                doubled = opening is not None and opening.way == "pairs"
                keeps.append((okey101.keeping(runner, risk), scores[seat].base << doubled))
    return {"finishes": finishes, "opens": logistic(opens), "keeps": linear(keeps)}


def fit(game: GameName, samples: list[Sample]) -> None:
    package, models = (classic, fit_classic) if game is GameName.CLASSIC else (okey101, fit_101)
    write_models(package.__package__, models(samples))


def main(
    game: GameName,
    hands: int = 2000,
    keep: Annotated[Path | None, typer.Option(help="A folder for the hands, to use them again.")] = None,
) -> None:
    with TemporaryDirectory() as scratch:
        fit(game, list(samples_of(records(game, NORMAL, SEED, hands, keep or Path(scratch)))))


if __name__ == "__main__":
    typer.run(main)
