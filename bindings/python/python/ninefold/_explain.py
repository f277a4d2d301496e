"""Solutions for people."""

import json
import pathlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import overload

from . import _native
from ._native import Puzzle
from ._options import encode, name_list
from ._step import Step, framed, steps_of
from ._types import Names, Path, PuzzleLike, Time


@dataclass(frozen=True, kw_only=True)
class Explanation(Sequence[Step]):
    """The steps from the givens to the solution, as a sequence. They may change between releases.

    `str` gives a line for each, and a notebook shows a board to step through.
    """

    puzzle: Puzzle
    solution: Puzzle = field(repr=False)
    steps: tuple[Step, ...] = field(repr=False)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Step, ...]: ...
    def __getitem__(self, index: int | slice) -> Step | tuple[Step, ...]:
        return self.steps[index]

    def __len__(self) -> int:
        return len(self.steps)

    def __iter__(self) -> Iterator[Step]:
        return iter(self.steps)

    def __str__(self) -> str:
        return "\n".join(map(str, self.steps))

    def html(self) -> str:
        """A page that steps through the board, and needs no other file."""
        steps = f"[{','.join(step._json for step in self.steps)}]"
        title = self.puzzle.name or self.puzzle.id or "Sudoku, step by step"
        return _native.walkthrough(self.puzzle, self.solution, steps, title)

    def save(self, path: Path) -> None:
        """Write that page."""
        pathlib.Path(path).write_text(self.html(), encoding="utf-8")

    def _repr_html_(self) -> str:
        return framed(self.html(), "60rem", "32rem")


def explain(
    puzzle: PuzzleLike,
    *,
    shortest: bool = False,
    techniques: Names | None = None,
    max_time: Time | None = None,
) -> Explanation:
    """Solve a puzzle step by step, as a person would.

    Args:
        puzzle: Anything that `Puzzle` takes. It needs exactly one solution.
        shortest: Looks for the few steps that crack a classic puzzle, rather than the gentlest.
        techniques: Uses only singles and these techniques, groups or levels, like "hard,x-wing",
            and guesses where they run out.
        max_time: Seconds, or like "10s", after which to raise Error.
    """
    own = Puzzle(puzzle)
    options = encode(shortest=shortest, techniques=name_list(techniques), max_time=max_time)
    solution, steps = _native.explain(own, options)
    return Explanation(puzzle=own, solution=solution, steps=steps_of(own, json.loads(steps)))
