"""The solver of 101: `python -m benchmarks.solver101 speed|referee|screens [COUNT]`."""

import gc
from collections import defaultdict
from dataclasses import replace
from itertools import starmap
from random import Random
from statistics import fmean
from time import process_time

import typer

from bot.core.computer.okey101.greedy import choose
from bot.core.rules.notation import write_tiles
from bot.core.rules.okey101 import choices
from bot.core.rules.okey101.hand import Phase
from bot.core.rules.okey101.options import Options
from bot.core.rules.okey101.position import Way
from bot.core.rules.okey101.solver import best
from bot.core.rules.okey101.view import SeatView
from bot.core.rules.tiles import Tile, okey_of
from tests.rules.okey101.referee import objection
from tests.rules.okey101.samples import greedy_hand, sample_position, sample_racks

app = typer.Typer()


def solve(rack, indicator):
    return [best(rack, indicator, way, keep=len(rack) == 22) for way in Way]


def milliseconds(work, *arguments):
    began = process_time()
    work(*arguments)
    return 1000 * (process_time() - began)


@app.command()
def speed(racks: int = typer.Argument(2000), seed: int = 0) -> None:
    """Beside okey-solver-py (the `bench` extra), on dealt racks.

    Ours finds the best melds and the most pairs. Theirs is asked only for its best melds, with its default
    strategy and its input already built. Ours has listed all possible melds once, and keeps nothing else.
    """
    from okey_core.types import OkeyMeta, TileColor
    from okey_solver import create_standard_okey_solver

    from benchmarks.solver import their_tile

    engine, by_okeys = create_standard_okey_solver(), defaultdict(list)
    solve((), Tile.R1)
    for _, rack, indicator in sample_racks(Random(seed), racks, ["dealt"]):
        okey = okey_of(indicator)
        meta = OkeyMeta(color=TileColor[okey.colour.name], value=okey.number)
        tiles = [their_tile(at, tile) for at, tile in enumerate(rack)]
        by_okeys[rack.count(okey)].append(((rack, indicator), (tiles, meta)))
    gc.freeze()
    rows = {}
    for okeys, cases in sorted(by_okeys.items()):
        ours = milliseconds(list, starmap(solve, (case[0] for case in cases)))
        theirs = milliseconds(list, starmap(engine.find_best_arrangement, (case[1] for case in cases)))
        rows[f"okeys: {okeys}"] = len(cases), ours, theirs
    rows["all"] = tuple(map(sum, zip(*rows.values(), strict=True)))
    print("| Racks | Count | Ours, mean | Theirs | Ratio |\n" + "|---" * 5 + "|")
    for row, (count, ours, theirs) in rows.items():
        print(f"| {row} | {count} | {ours / count:.2f} ms | {theirs / count:.1f} ms | {theirs / ours:.0f}× |")


@app.command()
def referee(racks: int = typer.Argument(20_000), seed: int = 0) -> None:
    """Against plain search. One rack in ten is made to combine in many ways."""
    shapes = ["dealt"] * 36 + ["two colours"] * 2 + ["six numbers", "crowded"]
    disagreements = 0
    for _, rack, indicator in sample_racks(Random(seed), racks, shapes):
        if reason := objection(*solve(rack, indicator), rack, indicator, len(rack) == 22):
            disagreements += 1
            print(f"{indicator}: {write_tiles(rack)}: {reason}")
    print(f"{racks} racks, {disagreements} disagreements")
    raise typer.Exit(bool(disagreements))


@app.command()
def screens(hands: int = typer.Argument(100), seed: int = 0) -> None:
    """What a screen's calls cost: in real hands, and with racks and tables made to combine in many ways."""
    random = Random(seed)
    played = [
        match.seat_view(match.mover)
        for _ in range(hands)
        for match in greedy_hand(random, Options())
        if not match.hand_over
    ]
    offered = next(view.table for view in played if view.table.phase is Phase.TAKE)
    contrived = []
    for _ in range(hands * 3):
        opened, (colours, numbers) = random.random() < 0.3, random.choice(((4, 4), (4, 6), (4, 9), (2, 13)))
        position = sample_position(random, 14 if opened else 22, 12, colours, numbers, opened)
        table = replace(offered, indicator=position.indicator, mover=0, piles=(position.rack[-1:],) * 4)
        contrived.append(SeatView(replace(table, phase=Phase.DISCARD), position, ()))
        contrived.append(SeatView(table, replace(position, rack=position.rack[:-1], owed=None), ()))

    gc.freeze()  # Or sweeping these thousands of views would be timed.
    calls = {
        "count": lambda view: [choices.count(view, way) for way in Way],
        "can_take": choices.can_take,
        "proposals": choices.proposals,
        "single_moves": choices.single_moves,
        "candidates": lambda view: choices.Selection(view).candidates(),
        "choose": choose,
    }
    print(f"| Call | {len(played)} views in play, mean | worst | {len(contrived)} contrived, worst |")
    print("|---" * 4 + "|")
    for name, call in calls.items():
        real, hard = ([milliseconds(call, view) for view in views] for views in (played, contrived))
        print(f"| `{name}` | {fmean(real):.2f} ms | {max(real):.0f} ms | {max(hard):.0f} ms |")


if __name__ == "__main__":
    app()
