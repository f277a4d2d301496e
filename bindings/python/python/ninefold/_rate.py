"""The measures of difficulty."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from . import _native
from ._inputs import many
from ._native import Error, Puzzle
from ._options import encode, name_list
from ._types import Names, PuzzleLike, Puzzles, Table, Time


@dataclass(frozen=True, kw_only=True)
class Rating:
    """How hard a puzzle is. A measure is None if it was not taken, or the puzzle has no such one.

    Other sizes and rules have only a score, a level, stars and techniques.

    Attributes:
        puzzle: The puzzle.
        clues: How many cells are filled.
        score: The multiplicative score.
        level: easy, medium, hard, expert or extreme.
        se: The Sudoku Explainer rating.
        ep: The same up to the first placement.
        ed: The same of the first step.
        hardest: The technique of the hardest step.
        minutes: A person's solving time. From 90 on it means hours, and only orders puzzles.
        stars: The grade, from 1 to 5. Puzzles that need forcing chains or trials have none.
        depth: The depth of trial and error.
        bxb: The length of the braids that trials need. Puzzles of depth 3 have none.
        minimal: Whether it can spare no clue.
        techniques: How often its explanation uses each that it does use, like {"naked_pair": 2}.
        se_at_least: With `max_time`, what `se` is at least, also if the time ran out.
        depth_at_least: The same for `depth`.
        bxb_at_least: The same for `bxb`.
    """

    puzzle: Puzzle
    clues: int
    score: float | None = None
    level: str | None = None
    se: float | None = None
    ep: float | None = None
    ed: float | None = None
    hardest: str | None = None
    minutes: float | None = None
    stars: int | None = None
    depth: int | None = None
    bxb: int | None = None
    minimal: bool | None = None
    techniques: Mapping[str, int] | None = field(default=None, hash=False)
    se_at_least: float | None = None
    depth_at_least: int | None = None
    bxb_at_least: int | None = None


def rate(
    puzzle: PuzzleLike,
    *,
    only: Names | None = None,
    with_: Names | None = None,
    weights: str | None = None,
    pace: str | None = None,
    max_time: Time | None = None,
    threads: int | None = None,
) -> Rating:
    """Rate a puzzle. It raises Error unless there is exactly one solution.

    Args:
        puzzle: Anything that `Puzzle` takes.
        only: The measures to take, of score, level, se, minutes, stars, depth, bxb, minimal and
            techniques. By default the first five.
        with_: Measures to take as well.
        weights: Which kind of single the score treats as easier: forced-first or hidden-first.
        pace: Whose minutes are meant: practised (the default) or casual.
        max_time: Seconds, or like "10s", after which to give up on a slow measure.
        threads: By default all, which speed up the SE rating of a very hard puzzle.
    """
    own = Puzzle(puzzle)
    table = rate_many(
        [own],
        only=only,
        with_=with_,
        weights=weights,
        pace=pace,
        max_time=max_time,
        threads=threads,
    )
    row = {column: values[0] for column, values in table.items()}
    if row["error"] is not None:
        raise Error(row["error"])
    row["puzzle"] = own
    others = row.keys() - Rating.__dataclass_fields__.keys() - {"name", "verdict", "error"}
    if any(row[name] is not None for name in others):
        row["techniques"] = {name: count for name, count in row.items() if name in others and count}
    return Rating(**{name: row[name] for name in Rating.__dataclass_fields__.keys() & row.keys()})


def rate_many(
    puzzles: Puzzles,
    *,
    only: Names | None = None,
    with_: Names | None = None,
    weights: str | None = None,
    pace: str | None = None,
    max_time: Time | None = None,
    threads: int | None = None,
) -> Table:
    """Do what `rate` does for each, on all threads.

    Returns:
        A dict of lists with a row for each input, which `pandas.DataFrame` takes. It has the
        columns of `ninefold rate --format csv`: puzzle as text, name, verdict, clues, and the
        measures that are taken. The last column, error, says why a row has none.
    """
    options = encode(
        only=name_list(only),
        with_=name_list(with_),
        weights=weights,
        pace=pace,
        max_time=max_time,
        threads=threads,
    )
    return _native.rate_many(many(puzzles, in_blocks=True), options)
