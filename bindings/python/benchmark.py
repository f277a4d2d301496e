"""Times the package against the program in turns, and how soon Ctrl-C stops its long calls.

cargo build --release && pip install numpy ./bindings/python
python bindings/python/benchmark.py target/release/ninefold
"""

import contextlib
import os
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable

import ninefold as nf

ROUNDS = 3
GOLDEN_NUGGET = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7....."

Call = Callable[[], object]


def seconds(call: Call) -> float:
    """Until the result is there, and not until it is freed."""
    started = time.perf_counter()
    result = call()
    elapsed = time.perf_counter() - started
    del result
    return elapsed


def compare(program: str, threads: int) -> None:
    """Print a table of the best times, and the median ratio of the pairs."""
    puzzles = nf.generate(seed=7, level="any", symmetry="none", count=1_000_000)
    lines, array = list(map(str, puzzles)), nf.to_array(puzzles)
    for name, count in [("all.txt", None), ("some.txt", 200_000), ("few.txt", 20_000)]:
        nf.write(lines[:count], name, format="line")
    solve = "solve all.txt --format csv"
    jobs: list[tuple[str, Call, str]] = [
        (
            "Generate 200,000",
            lambda: nf.generate(seed=7, level="any", count=200_000, threads=threads),
            "generate --seed 7 --level any --count 200000",
        ),
        ("Solve 1,000,000 strings", lambda: nf.solve_many(lines, threads=threads), solve),
        ("The same from a file", lambda: nf.solve_many("all.txt", threads=threads), solve),
        ("The same from an array", lambda: nf.solve_many(array, threads=threads), solve),
        ("The same to an array", lambda: nf.solve_array(array, threads=threads), solve),
        (
            "Score and level of an array of 200,000",
            lambda: nf.rate_many(array[:200_000], only="score,level", threads=threads),
            "rate some.txt --only score,level --format csv",
        ),
        (
            "Rate an array of 20,000",
            lambda: nf.rate_many(array[:20_000], threads=threads),
            "rate few.txt --format csv",
        ),
        (
            "Canonical forms of 1,000,000",
            lambda: nf.convert(lines, canonical=True, threads=threads),
            "convert all.txt --canonical",
        ),
    ]
    for title, call, command in jobs:

        def theirs(command: str = command) -> None:
            words = [program, *command.split(), f"--threads={threads}"]
            subprocess.run(words, stdout=subprocess.DEVNULL, check=True)

        pairs = [(seconds(call), seconds(theirs)) for _ in range(ROUNDS)]
        own, other = map(min, zip(*pairs, strict=True))
        ratio = statistics.median(own / other for own, other in pairs)
        print(f"| {title} | {threads} | {own:.2f} | {other:.2f} | {ratio:.2f} |", flush=True)


def time_to_stop() -> None:
    """Print the longest that each call took to stop."""
    calls: dict[str, Call] = {
        "generate": lambda: nf.generate(seed=7, count=10**12),
        "generate 16x16": lambda: nf.generate(seed=7, size=16, variant="killer", count=10**6),
        "generate a pattern": lambda: nf.generate(seed=7, pattern=GOLDEN_NUGGET, count=10**6),
        "solve": lambda: nf.solve([0] * 81, limit=10**15),
        "rate_many": lambda: nf.rate_many([GOLDEN_NUGGET] * 1000, with_="depth,bxb"),
        "explain": lambda: [nf.explain(GOLDEN_NUGGET, shortest=True) for _ in range(1000)],
        "book": lambda: nf.book(seed=7, sections=[{"count": 100_000}]).pdf(),
        "hunt": lambda: nf.hunt(seed=7, objective="se"),
    }
    for name, call in calls.items():
        waits = []
        for delay in (0.3, 1.0, 3.0):
            threading.Timer(delay, os.kill, [os.getpid(), signal.SIGINT]).start()
            started = time.perf_counter()
            with contextlib.suppress(KeyboardInterrupt):
                call()
            waits.append(time.perf_counter() - started - delay)
        print(f"{name} stops within {max(waits):.2f} s", flush=True)


if __name__ == "__main__":
    path = os.path.abspath(sys.argv[1])
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        compare(path, threads=1)
        compare(path, threads=2)
        time_to_stop()
        os.chdir(os.path.dirname(path))
