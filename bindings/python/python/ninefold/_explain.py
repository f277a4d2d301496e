"""Solutions for people."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import overload

from . import _native
from ._native import Puzzle
from ._options import encode, name_list, path_of
from ._step import Step, framed, page_of, steps_of
from ._types import Names, Path, PuzzleLike, Time


@dataclass(frozen=True, kw_only=True)
class Explanation(Sequence[Step]):
    """The steps from the givens to the solution, as a sequence. They may change between releases.

    `str` gives a line for each, and a notebook shows a board to step through.
    """

    puzzle: Puzzle
    solution: Puzzle = field(repr=False)
    steps: tuple[Step, ...] = field(repr=False)
    language: str = field(default="en", repr=False)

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
        return page_of(self.puzzle, self.solution, self.steps, self.language)

    def save(self, path: Path) -> None:
        """Write that page."""
        path_of(path, "path").write_text(self.html(), encoding="utf-8")

    def _repr_html_(self) -> str:
        return framed(self.html(), "60rem", "32rem")


def explain(
    puzzle: PuzzleLike,
    entries: PuzzleLike | None = None,
    *,
    shortest: bool = False,
    techniques: Names | None = None,
    language: str = "en",
    max_time: Time | None = None,
) -> Explanation:
    """Solve a puzzle step by step, as a person would.

    Args:
        puzzle: Anything that `Puzzle` takes. It needs exactly one solution.
        entries: What a player has filled in, to start from there. A mistake in it raises Error.
        shortest: Looks for the few steps that crack a classic puzzle, rather than the gentlest.
        techniques: Uses only singles and these techniques, groups or levels, like "hard,x-wing",
            and guesses where they run out.
        language: "en", "es", "sk", "de" or "fr".
        max_time: Seconds, or like "10s", after which to raise Error.
    """
    own = Puzzle(puzzle)
    options = encode(
        shortest=shortest, techniques=name_list(techniques), language=language, max_time=max_time
    )
    solution, stored = _native.explain(own, entries, options)
    steps = steps_of(own, json.loads(stored))
    return Explanation(puzzle=own, solution=solution, steps=steps, language=language)
