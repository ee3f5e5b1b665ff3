"""`okey arena`: measure one computer player against three of another."""

import asyncio
import json
import os
import sys
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from bot.core.rules.game import GameName
from bot.hosting.worker import Worker, WorkFailed

T = TypeVar("T")

MOST_HANDS = 1_000_000
HAND_TIME_LIMIT = 30
"""Seconds. Four hard players take about one."""


class Entrant(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    EFFICIENT = "efficient"


def arena(
    one: Annotated[Entrant, typer.Argument(case_sensitive=False, help="The player to measure.")],
    others: Annotated[Entrant, typer.Argument(case_sensitive=False, help="Who has the other three seats.")],
    game: Annotated[GameName, typer.Option(case_sensitive=False, help="Whose rules.")] = GameName.CLASSIC,
    hands: Annotated[
        int, typer.Option(min=1, max=MOST_HANDS, help="Each deal is played four times, once a seat.")
    ] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same deals.")] = 0,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, help="Processes, at most one a core.", show_default="all cores"),
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Write every hand there, as a record.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Seat one computer player against three of another, and report how it does."""
    # Imported here so that the other commands start without them.
    from rich.console import Console
    from rich.progress import Progress

    from bot.core.computer.arena import ENTRANTS, Pairing, Report, Result

    if not {one, others} <= ENTRANTS[game].keys():
        raise typer.BadParameter(f"the players of {game} are {', '.join(ENTRANTS[game])}.")
    pairing = Pairing(game, one.value, others.value, seed, recorded=records is not None)
    cores = os.cpu_count() or 1
    workers = [
        Worker("the arena", Pairing.__module__, HAND_TIME_LIMIT) for _ in range(min(jobs or cores, cores))
    ]
    console, results = Console(stderr=True), list[Result]()
    try:
        with (
            records.open("w", encoding="utf-8") if records else nullcontext() as file,
            Progress(console=console, transient=True, disable=not console.is_terminal) as progress,
        ):
            task = progress.add_task("Playing", total=hands)

            def keep(played: tuple[Result, str]) -> None:
                results.append(played[0])
                progress.advance(task)
                if file:
                    print(played[1], file=file)

            asyncio.run(_share_out(pairing.play, hands, workers, keep))
    except* WorkFailed as failures:
        sys.exit(f"{failures.exceptions[0]}, so the arena has stopped.")
    except* OSError as failures:
        sys.exit(f"{records} could not be written: {getattr(failures.exceptions[0], 'strerror', '')}.")

    report = Report.of(results)
    if as_json:
        print(json.dumps({"game": game, "one": one, "others": others, "seed": seed, **asdict(report)}))
        return
    low, high = report.interval
    spread = (
        " (95% interval {:+.2f} to {:+.2f})".format(*report.points_interval) if report.points_interval else ""
    )
    print(f"{one} against three {others}: {report.hands} hands, {report.decided} decided, seed {seed}")
    print(f"share   {report.share:.1%} of decided hands won (95% interval {low:.1%} to {high:.1%}; par 25%)")
    print(f"points  {report.points:+.2f} a hand{spread}")
    print(f"ms      {report.ms:.2f} a turn")


async def _share_out(
    play: Callable[[int], T], hands: int, workers: list[Worker], keep: Callable[[T], None]
) -> None:
    """`keep` is given the hands in their order, whichever process ends first."""
    numbers, early, due = iter(range(hands)), dict[int, T](), 0

    async def keep_busy(worker: Worker) -> None:
        nonlocal due
        async with worker:
            for number in numbers:
                early[number] = await worker(play, number)
                while due in early:
                    keep(early.pop(due))
                    due += 1

    async with asyncio.TaskGroup() as group:
        for worker in workers:
            group.create_task(keep_busy(worker))
