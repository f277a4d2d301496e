"""Help for a player."""

import json
from dataclasses import dataclass

from . import _native
from ._native import Puzzle
from ._options import encode
from ._step import Step, steps_of
from ._types import PuzzleLike, Time


@dataclass(frozen=True, kw_only=True)
class Mistake:
    """A wrong entry, or a cell that has lost its true pencil mark. Its place counts from 1."""

    row: int
    column: int
    text: str


@dataclass(frozen=True, kw_only=True)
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
        entries: What has been filled in, with or without the givens and pencil marks.
        max_time: Seconds, or like "10s", after which to raise Error.
    """
    own = Puzzle(puzzle)
    options = encode(max_time=max_time)
    advice = json.loads(_native.hint(own, puzzle if entries is None else entries, options))
    if advice == "solved":
        return Hint(solved=True)
    if "mistakes" in advice:
        wrong = ((one["cell"], one["text"]) for one in advice["mistakes"])
        return Hint(mistakes=tuple(Mistake(row=r, column=c, text=text) for (r, c), text in wrong))
    found = advice["hint"]
    steps = steps_of(own, found["steps"])
    return Hint(where=found["where_to_look"], technique=found["which_technique"], steps=steps)
