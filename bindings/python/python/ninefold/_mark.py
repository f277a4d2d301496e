"""Marking answers."""

from . import _native
from ._inputs import many
from ._options import encode
from ._types import Puzzles, Table, Time


def mark(
    puzzles: Puzzles,
    answers: Puzzles,
    *,
    by: str = "level",
    max_time: Time | None = None,
    threads: int | None = None,
) -> Table:
    """Compare each answer with its puzzle's solution.

    Args:
        puzzles: The puzzles.
        answers: One for each, with 0 for a blank. Of a text, the last grid in it counts.
        by: The measure of difficulty to add, as for `rate`.
        max_time: Seconds, or like "10s", after which to give up on a puzzle.
        threads: By default all. It never changes a result.

    Returns:
        A dict of lists with the columns of `ninefold mark --format csv`. Of those, right says
        whether it is the solution, wrong and blank count cells, and error says why they do not.
    """
    options = encode(by=by, max_time=max_time, threads=threads)
    return _native.mark(many(puzzles), many(answers, "answers"), options)
