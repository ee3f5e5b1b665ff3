"""Runs the simulation for a range of seeds, and totals what happened.

python -m tests.simulation.run --seeds 1-40 --hands 125 --jobs 2
"""

import argparse
import gc
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.simulation.nights import simulate_nights
from tests.simulation.world import SHORT_HANDS, simulate


def seed_range(text):
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)


def run_seed(seed, hands, nights, **how):
    gc.freeze()
    began = time.process_time()
    found = simulate_nights(seed, nights, **how) if nights else simulate(seed, hands, **how)
    return found.complaints[:1], found.tally, time.process_time() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=seed_range, default="1", help="one, or a range such as 1-40")
    parser.add_argument("--hands", type=int, default=125, help="for each seed")
    parser.add_argument("--nights", type=int, help="hold so many tournaments for each seed instead")
    parser.add_argument("--focus", nargs="*", default=(), help="habits and faults to make common")
    parser.add_argument("--short", type=float, default=SHORT_HANDS, help="the share of deals near a finish")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    how = vars(parser.parse_args())
    seeds, total, seconds, failed = how.pop("seeds"), Counter(), 0, []
    with ProcessPoolExecutor(how.pop("jobs"), max_tasks_per_child=1) as pool:
        outcomes = pool.map(partial(run_seed, **how), seeds)
        for seed, (complaints, tally, took) in zip(seeds, outcomes, strict=True):
            print(f"seed {seed}: {tally['hands']} hands,", *complaints or ["no complaint"], flush=True)
            total, seconds = total + tally, seconds + took
            failed += [seed] * len(complaints)
    print(", ".join(f"{name} {times}" for name, times in sorted(total.items())))
    print(f"{total['hands']} hands, at {seconds / max(1, total['hands']):.2f} s of processor time each")
    print(f"complaints from seeds {failed}" if failed else "no complaint")
    return bool(failed)


if __name__ == "__main__":
    raise SystemExit(main())
