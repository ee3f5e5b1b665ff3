"""Damaged hand records, judged under a cap on time and memory.

CI runs a few hundred. For more: `python -m tests.rules.fuzz_records COUNT [SEED]`.
"""

import resource
import sys
from random import Random
from time import process_time

from bot.commands.lines import LONGEST
from bot.core.computer import Level, choose
from bot.core.rules.games import ClassicOptions, Options101, begin
from bot.core.rules.records import judge_records, write_record
from bot.core.rules.records.reading import RecordError

MOST_BYTES = 512 * 2**20
MOST_SECONDS = 2
"""Of processor time for one input. A whole hand takes a few milliseconds."""
SCRAPS = [
    *("game: 101", "game: classic", "options:", "players:", "rack 2:", "end: match over", "two a side"),
    *("1 take", "2 back", "3 lay", "4 add 1", "1 swap 999", "2 finish", "low", "show", "R5", "F", "K13,"),
    *("[21:05] ", "31.12.2026 ", "-1", "9" * 50, ":", "#", ",", "`", " ", "\t", "İ", "²", "٣", "\ud800"),
    "\N{ARABIC LIGATURE SALLALLAHOU ALAYHE WASALLAM}",
    "\N{COMBINING ACUTE ACCENT}\N{COMBINING CEDILLA}",
]


def whole_records(random):
    for options in ClassicOptions(), Options101(feeding=True, okey_fine=True, two_a_side=True):
        match = begin(options, random.randbytes(32), 0)
        while not match.hand_over:
            match = match.play(match.mover, choose(match.seat_view(match.mover), Level.EASY))
        yield write_record(match, "ABCD").splitlines()


def damaged(random, whole):
    lines = list(whole)
    for _ in range(random.randint(1, 3)):
        at, scrap = random.randrange(len(lines)), random.choice(SCRAPS)
        line, cut = lines[at], random.randint(0, len(lines[at]))
        lines[at : at + 1] = random.choice(
            (
                [],
                [scrap, line],
                [line[:cut] + scrap + line[cut + random.randrange(4) :]],
                [line[:cut] + scrap * LONGEST],
                [line + line[cut:] * 100],
                [random.choice(whole)],
                lines[at : at + 2] * random.choice((2, 2, 2, 3000)),
            )
        )
    return [line[:LONGEST] for line in lines]


def fuzz(count, seed):
    """How many inputs were legal, and the longest that one took. Any other error than a refusal escapes."""
    random, legal, slowest = Random(seed), 0, 0.0
    records = list(whole_records(random))
    for _ in range(count):
        lines, began = damaged(random, random.choice(records)), process_time()
        try:
            legal += all(verdict.error is None for verdict in list(judge_records(lines)))
        except RecordError as error:
            assert "stopping here" in str(error)
        slowest = max(slowest, process_time() - began)
        assert slowest < MOST_SECONDS, lines
    return legal, slowest


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    inputs = int(sys.argv[1])
    passed, seconds = fuzz(inputs, int(sys.argv[2]) if sys.argv[2:] else 0)
    print(f"{passed} of {inputs} legal; the slowest took {seconds:.3f} s")
