"""How hands of 101 go between four easy computers: `python -m benchmarks.greedy101 [HANDS]`."""

from random import Random
from statistics import fmean

import typer

from bot.core.rules.okey101.moves import Act
from bot.core.rules.okey101.options import Options
from bot.core.rules.okey101.position import Way
from tests.rules.okey101.samples import greedy_hand


def main(hands: int = typer.Argument(1000), seed: int = 0) -> None:
    random = Random(seed)
    ends = [list(greedy_hand(random, Options()))[-1].public_view() for _ in range(hands)]
    openings = [opening for end in ends for opening in end.openings if opening]
    turns = (sum(event.move.act is Act.DISCARD for event in end.events) for end in ends)
    print(f"Hands finished: {fmean(end.outcome.winner is not None for end in ends):.0%}")
    print(f"Turns a hand: {fmean(turns):.1f}")
    print(f"Players who open: {len(openings) / hands / 4:.0%}")
    print(f"Openings by pairs: {fmean(opening.way is Way.PAIRS for opening in openings):.0%}")
    print(f"Starter opens on the deal: {fmean(end.events[0].move.act is Act.LAY for end in ends):.0%}")
    print(f"Points a player: {fmean(score for end in ends for score in end.scores):.0f}")
    print(f"Groups on the table: up to {max(len(end.groups) for end in ends)}")


if __name__ == "__main__":
    typer.run(main)
