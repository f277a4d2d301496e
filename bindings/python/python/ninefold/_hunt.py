"""The search for the hardest puzzles."""

import json
import pathlib
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from . import _native
from ._inputs import gathered
from ._native import Error, Puzzle
from ._options import encode, path_of, paths, pattern_text, seed_text
from ._types import Path, Puzzles, Time


@dataclass(frozen=True, kw_only=True)
class Find:
    """A puzzle on a hunt's leaderboard. Its measures are those of a `Rating`.

    Attributes:
        round: When it was found.
        origin: input for the puzzles of `from_` and their isomorphs, twin for their twins, and new
            for the rest.
        bxb: Only in a hunt for it.
    """

    puzzle: Puzzle
    score: float
    se: float
    ep: float | None
    ed: float | None
    depth: int | None
    round: int
    origin: str
    bxb: int | None = None


@dataclass(frozen=True, kw_only=True)
class Hunt:
    """A hunt as it stood after a round.

    Attributes:
        dir: Its folder, which `read` takes too.
        settings: What it keeps for life, in words.
        rounds: The rounds of all its runs.
        judged: The puzzles that it has looked at.
        seconds: The time that its rounds took.
        kept: How many finds are in the folder's finds.txt, if it keeps any.
        finds: The best 100, hardest first.
    """

    dir: pathlib.Path
    settings: str
    rounds: int
    judged: int
    seconds: float
    kept: int | None
    finds: tuple[Find, ...] = field(repr=False)

    @property
    def best(self) -> Find | None:
        """The first of the finds."""
        return self.finds[0] if self.finds else None

    def report(self, path: Path | None = None) -> pathlib.Path:
        """Write a page about the hunt as last saved, by default report.html in its folder."""
        return _native.hunt_report(self.dir, None if path is None else path_of(path, "path"))


def _hunt(folder: Path, snapshot: str) -> Hunt:
    parts = json.loads(snapshot)
    return Hunt(
        dir=pathlib.Path(folder),
        settings=parts["settings"],
        kept=parts["kept"],
        finds=tuple(map(_find, parts["finds"])),
        **{key: parts["tally"][key] for key in ("rounds", "judged", "seconds")},
    )


def _find(find: dict[str, Any]) -> Find:
    keys = ("score", "se", "ep", "ed", "depth", "round", "origin", "bxb")
    return Find(puzzle=Puzzle(find["puzzle"]), **{key: find[key] for key in keys})


def hunt(
    dir: Path = "output/hunt",
    *,
    seed: str | int | None = None,
    objective: str | None = None,
    time: Time | None = None,
    rounds: int | None = None,
    watch: Callable[[Hunt], object] | None = None,
    stop: threading.Event | None = None,
    from_: Puzzles | None = None,
    keep: float | None = None,
    known: Puzzles | None = None,
    pattern: Path | None = None,
    symmetry: str | None = None,
    minimal: bool = False,
    weights: str | None = None,
    method: str | None = None,
    threads: int | None = None,
) -> Hunt:
    """Search for the hardest puzzles, or resume the hunt in `dir`, as `ninefold hunt` does.

    It runs until a limit, `stop` or Ctrl-C, and saves on the way and at the end, however it ends.
    A resumed hunt keeps its settings. Only `keep` may change, and `known` adds to what it has.

    Args:
        dir: The folder for the leaderboard and the saved state.
        seed: Any text or whole number. By default a fresh one.
        objective: score (the default), se, depth, ep, ed, bxb, few-clues or many-clues.
        time: Seconds, or like "8h", after which this run ends.
        rounds: Ends when the hunt has done so many in all. The finds are then reproducible.
        watch: Is called with the hunt after each round.
        stop: Ends the hunt once it is set, by `watch` or by another thread.
        from_: Puzzles to start from, or files of them.
        keep: Writes every find whose objective is this value or better to finds.txt.
        known: Puzzles or files to leave out of the finds, with their isomorphs and twins.
        pattern: The cells of the clues, as for `generate`.
        symmetry: Of the clues. By default none.
        minimal: With a pattern or a symmetry, finds only puzzles that can spare no clue.
        weights: As for `rate`.
        method: climb (the default), or dig to only remove clues from random grids.
        threads: By default all. It never changes a result.
    """
    if watch is not None and not callable(watch):
        raise Error(f"watch: this {type(watch).__name__} is no function")
    if stop is not None and not hasattr(stop, "is_set"):
        raise Error(f"stop: this {type(stop).__name__} is no threading.Event")

    def should_stop(snapshot: str | None) -> bool:
        if watch is not None and snapshot is not None:
            watch(_hunt(dir, snapshot))
        return stop is not None and stop.is_set()

    request = encode(
        seed=seed_text(seed),
        objective=objective,
        keep=keep,
        pattern=pattern_text(pattern),
        symmetry=symmetry,
        minimal=minimal or None,
        weights=weights,
        method=method,
    )
    options = encode(time=time, rounds=rounds, threads=threads)
    inputs, left_out = None if from_ is None else gathered(from_, "from_"), gathered(known, "known")
    return _hunt(dir, _native.hunt(dir, request, options, inputs, left_out, should_stop))


def read_hunt(dir: Path = "output/hunt") -> Hunt:
    """Read a hunt as it was last saved. It may be running, here or in another process."""
    return _hunt(dir, _native.read_hunt(dir))


def merge_hunts(folders: Iterable[Path], dir: Path = "output/merged") -> Hunt:
    """Combine the finds of several hunts in `dir`. One that cannot be read gives a warning."""
    return _hunt(dir, _native.merge_hunts(paths(folders, "folders"), dir))
