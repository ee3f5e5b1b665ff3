"""`okey arena`: measure one computer player against three of another."""

import asyncio
import json
import os
import sys
from collections.abc import Callable
from dataclasses import asdict
from enum import StrEnum
from functools import partial
from typing import Annotated, TypeVar

import typer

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
    hands: Annotated[
        int, typer.Option(min=1, max=MOST_HANDS, help="Each deal is played four times, once a seat.")
    ] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same deals.")] = 0,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, help="Processes, at most one a core.", show_default="all cores"),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Seat one computer player against three of another, and report how it does."""
    # Imported here so that the other commands start without them.
    from rich.console import Console
    from rich.progress import Progress

    from bot.core.computer.classic.arena import ENTRANTS, Report, play_hand

    play = partial(play_hand, ENTRANTS[one], ENTRANTS[others], seed)
    cores = os.cpu_count() or 1
    workers = [
        Worker("the arena", play_hand.__module__, HAND_TIME_LIMIT) for _ in range(min(jobs or cores, cores))
    ]
    console = Console(stderr=True)
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
            advance = partial(progress.advance, progress.add_task("Playing", total=hands))
            report = Report.of(asyncio.run(_share_out(play, hands, workers, advance)))
    except* WorkFailed as failures:
        sys.exit(f"{failures.exceptions[0]}, so the arena has stopped.")

    if as_json:
        print(json.dumps({"one": one, "others": others, "seed": seed, **asdict(report)}))
        return
    low, high = report.interval
    print(f"{one} against three {others}: {report.hands} hands, {report.decided} decided, seed {seed}")
    print(f"share   {report.share:.1%} of decided hands won (95% interval {low:.1%} to {high:.1%}; par 25%)")
    print(f"points  {report.points:+.2f} a hand")
    print(f"ms      {report.ms:.2f} a turn")


async def _share_out(
    play: Callable[[int], T], hands: int, workers: list[Worker], advance: Callable[[], None]
) -> list[T]:
    numbers, results = iter(range(hands)), []

    async def keep_busy(worker: Worker) -> None:
        async with worker:
            for number in numbers:
                results.append(await worker(play, number))
                advance()

    async with asyncio.TaskGroup() as group:
        for worker in workers:
            group.create_task(keep_busy(worker))
    return results
