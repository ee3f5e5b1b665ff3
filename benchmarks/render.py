"""What a picture costs: CPU time, bytes and memory.

python -m benchmarks.render
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from io import BytesIO
from itertools import pairwise
from random import Random
from statistics import median, quantiles
from time import process_time

import psutil
from PIL import Image

from benchmarks.gallery import SAMPLES, TABLE
from bot.core.rules.tiles import FACES, FULL_SET, RACK_SIZE
from bot.render import draw, render
from bot.render.jpeg import encode
from bot.render.pictures import Plate, Rack, Table
from bot.render.sprites import artwork
from bot.render.text import lettering

TABLES, ROUNDS, REPEATS = 200, 8, 40
SYLLABLES = ("ay", "şe", "meh", "met", "çağ", "la", "de", "niz", "öz", "gür", "can", "su", "em", "re")


def timed(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return (process_time() - start) * 1000


def typical(works: Mapping[str, Callable[[], object]]) -> dict[str, float]:
    """Medians. The works take turns, so that a machine's changes of pace touch them all alike."""
    rounds = [{name: timed(work) for name, work in works.items()} for _ in range(REPEATS)]
    return {name: median(costs[name] for costs in rounds) for name in works}


def evening(random: Random) -> Iterator[Table]:
    """Every table in turn, so that no name or tile is still warm from the picture before."""

    def name() -> str:
        words = ("".join(random.choices(SYLLABLES, k=3)).title() for _ in range(random.randint(1, 2)))
        return " ".join(words)

    tables = [
        ([(name(), random.randint(1, 20)) for _ in range(4)], random.choice(FACES)) for _ in range(TABLES)
    ]
    for turn in range(ROUNDS):
        for players, indicator in tables:
            tiles = random.sample(FULL_SET, RACK_SIZE + 5)
            cuts = (0, *sorted(random.sample(range(1, RACK_SIZE), random.randint(3, 6))), RACK_SIZE)
            viewer, mover, drawn = turn % 4, random.randrange(4), random.random() < 0.5
            yield replace(
                TABLE,
                plates=tuple(
                    Plate(name, "", score=score, lit=seat == mover)
                    for seat, (name, score) in enumerate(players[viewer:] + players[:viewer])
                ),
                discards=tuple(tiles[-4:]),
                indicator=indicator,
                stock=random.randint(1, 48),
                offered=None if drawn else 3,
                rack=Rack(tuple(tuple(tiles[a:b]) for a, b in pairwise(cuts)), tiles[14] if drawn else None),
            )


def report_load() -> None:
    process = psutil.Process()
    seated = list(evening(Random(1)))
    before = process.memory_info().rss
    print(f"First picture of a process: {timed(partial(render, TABLE)):.0f} ms\n")
    print(f"| {TABLES} tables, {4 * TABLES} names | p5 ms | Median ms | p99 ms | Largest, bytes |")
    print("|---|---|---|---|---|")
    public = [replace(table, rack=None) for table in seated]
    for label, tables in (("With a rack, from cold", seated), ("With a rack", seated), ("Public", public)):
        costs = [timed(partial(render, table)) for table in tables]
        largest = max(len(render(table)) for table in tables)
        p5, p50, p99 = (quantiles(costs, n=100)[rank - 1] for rank in (5, 50, 99))
        print(f"| {label} | {p5:.2f} | {p50:.2f} | {p99:.2f} | {largest:,} |")
    for picture in SAMPLES.values():
        render(picture)
    grown = (process.memory_info().rss - before) / 1e6
    print(f"\nResident memory grew {grown:.0f} MB:", end=" ")
    print(f"artwork {artwork.weight / 1e6:.1f} MB, lettering {lettering.weight / 1e6:.1f} MB\n")


def report_samples() -> None:
    costs = typical({name: partial(render, picture) for name, picture in SAMPLES.items()})
    print("| Picture | Pixels | Median ms | Against rack-draw | Bytes |\n|---|---|---|---|---|")
    for name, cost in costs.items():
        image = draw(SAMPLES[name])
        size, ratio = f"{image.width}×{image.height}", cost / costs["rack-draw"]
        print(f"| {name} | {size} | {cost:.2f} | {ratio:.1f}× | {len(encode(image)):,} |")


def report_encoders() -> None:
    image = draw(TABLE)
    indexed = image.quantize(dither=Image.Dither.NONE)

    def png(source: Image.Image, level: int) -> bytes:
        upload = BytesIO()
        source.save(upload, "PNG", compress_level=level)
        return upload.getvalue()

    encoders: dict[str, Callable[[], bytes]] = {
        "JPEG, as used": lambda: encode(image),
        "Palette PNG, pixels already indexed": lambda: png(indexed, 1),
        "Palette PNG, mapped to a fixed palette": lambda: png(
            image.quantize(palette=indexed, dither=Image.Dither.NONE), 1
        ),
        "Default PNG": lambda: png(image, 6),
    }
    costs = typical(encoders)
    print("\n| Encoder, for rack-draw | ms | Against JPEG | Bytes |\n|---|---|---|---|")
    for name, cost in costs.items():
        print(f"| {name} | {cost:.2f} | {cost / costs['JPEG, as used']:.1f}× | {len(encoders[name]()):,} |")


if __name__ == "__main__":
    report_load()
    report_samples()
    report_encoders()
