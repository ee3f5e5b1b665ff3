"""`okey arena`: measure one computer player against three of another."""

import json
import signal
from dataclasses import asdict
from enum import StrEnum
from functools import partial
from typing import Annotated

import typer

_HANDS_A_TASK = 4


class Entrant(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    EFFICIENT = "efficient"


def arena(
    one: Annotated[Entrant, typer.Argument(case_sensitive=False, help="The player to measure.")],
    others: Annotated[Entrant, typer.Argument(case_sensitive=False, help="Who has the other three seats.")],
    hands: Annotated[int, typer.Option(min=1, help="Each deal is played four times, once a seat.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same deals.")] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes to use.", show_default="all cores")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Seat one computer player against three of another, and report how it does."""
    # Imported here so that the other commands start without them.
    from multiprocessing import Pool

    from rich.console import Console
    from rich.progress import track

    from bot.core.computer.classic.arena import ENTRANTS, Report, play_hand

    play = partial(play_hand, ENTRANTS[one], ENTRANTS[others], seed)
    console = Console(stderr=True)
    # Ctrl-C is left to this process, which then ends the workers.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        played = pool.imap(play, range(hands), _HANDS_A_TASK)
        quiet = not console.is_terminal
        report = Report.of(
            list(track(played, "Playing", hands, console=console, transient=True, disable=quiet))
        )

    if as_json:
        print(json.dumps({"one": one, "others": others, "seed": seed, **asdict(report)}))
        return
    low, high = report.interval
    print(f"{one} against three {others}: {report.hands} hands, {report.decided} decided, seed {seed}")
    print(f"share   {report.share:.1%} of decided hands won (95% interval {low:.1%} to {high:.1%}; par 25%)")
    print(f"points  {report.points:+.2f} a hand")
    print(f"ms      {report.ms:.2f} a turn")
