import concurrent.futures
import multiprocessing
import signal
import subprocess
import sys
import threading
import time

import pytest
from samples import EMPTY, LINE, PROGRAM, SLOW, program

import ninefold as nf

on_unix = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")

# None of these would end for hours, so a call that Ctrl-C does not stop fails by its time limit.
ENDLESS = [
    "nf.generate(seed=1, clues=17, max_tries=10**15)",
    "nf.generate(seed=1, count=10**15, level='expert')",
    "nf.daily(1, '2000-01-01', days=2_000_000)",
    f"nf.solve('{EMPTY}', limit=10**15)",
    f"nf.solve_many(['{EMPTY}'] * 1000, limit=10**15)",
    "nf.solve([0] * 256, limit=10**15)",
    f"nf.rate_many(['{SLOW}'] * 100_000)",
    f"nf.convert(itertools.repeat('{LINE}'), dedupe=True)",
    f"nf.book(['{SLOW}'] * 10_000, show='se').pdf()",
    "nf.read('/dev/stdin')",
    "nf.hunt('own', seed=1)",
]


@on_unix
@pytest.mark.parametrize("call", ENDLESS, ids=lambda call: call[:28])
def test_ctrl_c_stops_a_call_and_the_next_one_works(call):
    script = f"""
import itertools, os, signal, threading, ninefold as nf
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    {call}
except KeyboardInterrupt:
    print(nf.rate('{LINE}').se)
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as child:
        try:
            assert child.wait(60) == 0
        finally:
            child.kill()
        assert child.stdout.read() == "7.2\n"


def rated(seed):
    return [nf.rate(puzzle) for puzzle in nf.generate(seed=seed, count=20)]


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_other_processes_get_the_same_values(method):
    expected = list(map(rated, range(4)))
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(rated, range(4)).get(60) == expected


def test_other_threads_run_beside_a_long_call():
    stop = threading.Event()
    with concurrent.futures.ThreadPoolExecutor() as pool:
        hunt = pool.submit(nf.hunt, "own", seed=1, stop=stop)
        try:
            assert list(pool.map(rated, range(4))) == list(map(rated, range(4)))
        finally:
            stop.set()
    assert hunt.result() == nf.read_hunt("own")


def test_numpy_and_pandas_are_not_needed():
    script = f"""
import sys
sys.modules.update(numpy=None, pandas=None)
import ninefold as nf
print(nf.rate_many([nf.Puzzle('{LINE}').rows])['se'])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[7.2]\n"


def test_the_command_has_the_version_and_its_exit_codes():
    assert program("--version") == f"ninefold {nf.__version__}\n"
    assert program("solve --format line", [EMPTY], code=1) == "multiple\n"
    assert program("solve missing.txt", code=2) == ""


@on_unix
def test_ctrl_c_stops_the_command_and_keeps_its_rows(tmp_path):
    words = [PROGRAM, "generate", "--seed", "1", "--count", "1000000000000", "-o", "all.txt"]
    with subprocess.Popen(words) as child:
        while child.poll() is None and not any(file.stat().st_size for file in tmp_path.iterdir()):
            time.sleep(0.05)
        child.send_signal(signal.SIGINT)
        assert child.wait(60) == 130
    assert nf.read("all.partial.txt")[:1] == nf.generate(seed=1)
