"""Checks any number of random programs against the oracle: `python -m tests.random_programs --count 10000`.

Programs run in worker processes, so that one that crashes or hangs is counted and the run goes on.
"""

import argparse
import faulthandler
import gc
import multiprocessing
import os
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from .faults import FAULTS
from .trial import MODES, Outcome, compiling, run, usable_program

PROGRAMS_PER_WORKER = 500  # numba never frees compiled code
PATIENCE = 120  # seconds


def _work(seeds, options, connection):
    faulthandler.enable()
    gc.set_threshold(200_000)  # compiling makes many objects that last
    if options.fault:
        FAULTS[options.fault]()
    with compiling(options.plain, options.poison):
        for seed in seeds:
            connection.send(run(*usable_program(seed, options.size), options.modes))


def outcomes(seeds, options):
    """Each seed with its outcome. A new worker takes over from one that dies."""
    context = multiprocessing.get_context("spawn")
    pending = list(seeds)
    while pending:
        batch = pending[:PROGRAMS_PER_WORKER]
        receiver, sender = context.Pipe(duplex=False)
        worker = context.Process(target=_work, args=(batch, options, sender), daemon=True)
        worker.start()
        sender.close()
        for _ in batch:
            try:
                outcome = _receive(receiver, worker)
            except ChildProcessError as error:
                yield pending.pop(0), Outcome("crashed", str(error))
                break
            yield pending.pop(0), outcome
        worker.join()


def _receive(receiver, worker):
    if not receiver.poll(PATIENCE):
        worker.kill()
        raise ChildProcessError(f"no answer in {PATIENCE} s")
    try:
        return receiver.recv()
    except EOFError:
        worker.join()
        raise ChildProcessError(f"the process ended with status {worker.exitcode}") from None


def _tally(seeds, options):
    counts = Counter()
    for seed, outcome in outcomes(seeds, options):
        counts[outcome.verdict] += 1
        if outcome.verdict != "ok" and options.fault:
            print(f"# seed {seed}: {outcome.verdict}", flush=True)
        elif outcome.verdict != "ok":
            source = usable_program(seed, options.size)[0].source
            print(f"# seed {seed}: {outcome.verdict}\n{source}{outcome.detail}\n", flush=True)
    return counts


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tests.random_programs", description=__doc__.splitlines()[0])
    parser.add_argument("--count", type=int, default=100, help="how many programs")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--size", type=int, default=5, help="about how many statements each has")
    parser.add_argument("--modes", nargs="+", choices=MODES, default=["grad"], help="each costs a compilation")
    parser.add_argument("--plain", action="store_true", help="turn the optional passes off")
    parser.add_argument("--poison", action="store_true", help="fill fresh tape with set bits, so that reading it shows")
    parser.add_argument("--jobs", type=int, default=1, help="how many processes at once")
    parser.add_argument("--fault", choices=FAULTS, help="break the compiler on purpose, to see that it shows")
    options = parser.parse_args(arguments)

    # In the workers, glibc then overwrites what is freed, so that reading it again shows.
    os.environ |= {"MALLOC_PERTURB_": "165", "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}
    seeds, start = range(options.first, options.first + options.count), time.perf_counter()
    with ThreadPoolExecutor(options.jobs) as pool:
        counts = sum(pool.map(lambda job: _tally(seeds[job :: options.jobs], options), range(options.jobs)), Counter())
    verdicts = ", ".join(f"{counts[name]} {name}" for name in ("ok", "wrong", "crashed", "refused"))
    print(
        f"{len(seeds)} programs in {time.perf_counter() - start:.0f} s: {verdicts}"
        f" ({counts['refused'] / max(len(seeds), 1):.2%}), {counts['numba']} that numba itself gets wrong or rejects"
    )
    return 1 if counts["wrong"] or counts["crashed"] else 0
