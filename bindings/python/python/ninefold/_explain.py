"""Solutions for people, and hints."""

import html
import json
import pathlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, overload

from . import _native
from ._native import Puzzle
from ._options import encode, name_list
from ._types import Names, Path, PuzzleLike, Time


@dataclass(frozen=True)
class Step:
    """One deduction. `str` gives it as players write it, and a notebook draws it on the board.

    A cell is (row, column) and a candidate (row, column, digit), all from 1.

    Attributes:
        technique: Its name.
        effect: What it places and removes, like "r1c2=5" or "r1c2<>5, r3c4<>17".
        text: Why it holds, in English.
        place: The candidate that it places, if any.
        eliminate: The candidates that it removes, apart from those that a placement does.
        houses: Where its pattern lies, like "row 1".
        cells: The cells of the pattern.
        pattern: The candidates of the pattern.
        details: A chain, link by link.
        eureka: The same in Eureka notation, a line for each branch.
        grid: The digits before the step, a character a cell.
        marks: The candidates before the step: for each cell, each digit in its own place or a dot.
    """

    technique: str
    effect: str
    text: str = field(repr=False)
    place: tuple[int, int, int] | None = field(repr=False)
    eliminate: tuple[tuple[int, int, int], ...] = field(repr=False)
    houses: tuple[str, ...] = field(repr=False)
    cells: tuple[tuple[int, int], ...] = field(repr=False)
    pattern: tuple[tuple[int, int, int], ...] = field(repr=False)
    details: tuple[str, ...] = field(repr=False)
    eureka: tuple[str, ...] = field(repr=False)
    grid: str = field(repr=False)
    marks: str = field(repr=False)
    _puzzle: Puzzle = field(repr=False)
    _json: str = field(repr=False)

    def __str__(self) -> str:
        return f"{self.technique}: {self.effect}"

    def _repr_html_(self) -> str:
        board = _frame(_native.board_page(self._puzzle, f"[{self._json}]"), "26rem", "26rem")
        heading = f"<b>{html.escape(self.technique)}</b>: {html.escape(self.effect)}"
        return f"<p>{heading}<br>{html.escape(self.text)}</p>{board}"


def _frame(page: str, width: str, height: str) -> str:
    """A page's styles and scripts stay out of the notebook's."""
    style = f"width: {width}; max-width: 100%; height: {height}; border: 0"
    return f'<iframe sandbox="allow-scripts" style="{style}" srcdoc="{html.escape(page)}"></iframe>'


def _steps(puzzle: Puzzle, steps: list[dict[str, Any]]) -> tuple[Step, ...]:
    return tuple(
        Step(
            **{key: step[key] for key in ("technique", "effect", "text", "grid", "marks")},
            houses=tuple(step["houses"]),
            details=tuple(step["details"]),
            eureka=tuple(step["eureka"]),
            place=tuple(step["place"][0]) if step["place"] else None,
            eliminate=tuple(map(tuple, step["eliminate"])),
            cells=tuple(map(tuple, step["cells"])),
            pattern=tuple(map(tuple, step["pattern"])),
            _puzzle=puzzle,
            _json=json.dumps(step),
        )
        for step in steps
    )


@dataclass(frozen=True)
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
        return _frame(self.html(), "60rem", "32rem")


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
    return Explanation(own, solution, _steps(own, json.loads(steps)))


@dataclass(frozen=True)
class Mistake:
    """A wrong entry, or a cell that has lost its true pencil mark. Its place counts from 1."""

    row: int
    column: int
    text: str


@dataclass(frozen=True)
class Hint:
    """What to tell a player, bit by bit. `str` gives the mistakes, or else the first nudge.

    Attributes:
        mistakes: If there are any, there is no other hint.
        solved: The grid is full and right.
        where: The first nudge, like "Look at box 3."
        technique: The second, like "Use: Pointing, then Naked Single."
        steps: The easiest way to the next digit.
    """

    mistakes: tuple[Mistake, ...] = ()
    solved: bool = False
    where: str | None = None
    technique: str | None = None
    steps: tuple[Step, ...] = ()

    def __str__(self) -> str:
        mistakes = "\n".join(mistake.text for mistake in self.mistakes)
        return mistakes or self.where or "The puzzle is solved."


def hint(
    puzzle: PuzzleLike, entries: PuzzleLike | None = None, *, max_time: Time | None = None
) -> Hint:
    """Find a player's mistakes, or else the easiest way to the next digit.

    Args:
        puzzle: The puzzle as it was printed.
        entries: What has been filled in, with or without the givens.
        max_time: Seconds, or like "10s", after which to raise Error.
    """
    own = Puzzle(puzzle)
    options = encode(max_time=max_time)
    advice = json.loads(_native.hint(own, own if entries is None else entries, options))
    if advice == "solved":
        return Hint(solved=True)
    if "mistakes" in advice:
        wrong = ((one["cell"], one["text"]) for one in advice["mistakes"])
        return Hint(tuple(Mistake(row, column, text) for (row, column), text in wrong))
    found = advice["hint"]
    steps = _steps(own, found["steps"])
    return Hint(where=found["where_to_look"], technique=found["which_technique"], steps=steps)
