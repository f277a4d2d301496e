"""Solving, and counting solutions."""

from dataclasses import dataclass

from . import _native
from ._inputs import many
from ._native import Puzzle
from ._options import encode
from ._types import PuzzleLike, Puzzles, Table, Time


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """What `solve` found.

    Attributes:
        puzzle: The grid that was solved.
        verdict: unique, multiple, unsolvable, invalid if givens clash, or unknown if the time ran
            out.
        solution: The full grid, if it is the only one.
        guesses: This measures the solver rather than the puzzle, and may change between releases.
        reason: Why there is no single solution, with the cells at fault.
        count: The number of solutions up to the limit, if they were counted.
        more: There are more than that.
    """

    puzzle: Puzzle
    verdict: str
    solution: Puzzle | None
    guesses: int | None
    reason: str | None
    count: int | None
    more: bool


def solve(
    puzzle: PuzzleLike,
    *,
    count: bool = False,
    limit: int | None = None,
    max_time: Time | None = None,
) -> Outcome:
    """Solve a grid, or say why it has no solution or several.

    Args:
        puzzle: Anything that `Puzzle` takes.
        count: Counts the solutions too, up to a million.
        limit: Counts them up to so many.
        max_time: Seconds, or like "10s", after which to give up on another size or other rules.
    """
    own = Puzzle(puzzle)
    options = encode(count=count, limit=limit, max_time=max_time)
    verdict, solution, guesses, reason, counted, more = _native.solve(own, options)
    return Outcome(
        puzzle=own,
        verdict=verdict,
        solution=solution,
        guesses=guesses,
        reason=reason,
        count=counted,
        more=more,
    )


def solve_many(
    puzzles: Puzzles,
    *,
    count: bool = False,
    limit: int | None = None,
    max_time: Time | None = None,
    threads: int | None = None,
) -> Table:
    """Do what `solve` does for each, on all threads.

    Returns:
        A dict of lists with a row for each input, which `pandas.DataFrame` takes. It has the
        columns of `ninefold solve --format csv`: puzzle, name, verdict, solution, guesses and
        reason, then count and more if they are asked for. Grids are text. The last column, error,
        says why a row is no grid at all.
    """
    options = encode(count=count, limit=limit, max_time=max_time, threads=threads)
    return _native.solve_many(many(puzzles, in_blocks=True), options)


def solutions(
    puzzle: PuzzleLike, *, limit: int | None = None, max_time: Time | None = None
) -> list[Puzzle]:
    """List the solutions of a grid, up to `limit` or else 1,000, in no fixed order."""
    return _native.solutions(Puzzle(puzzle), encode(limit=limit, max_time=max_time))
