"""Help for a player."""

import json
from dataclasses import dataclass, field

from . import _native
from ._generate import generate
from ._native import Error, Puzzle
from ._options import encode, name_list, path_of
from ._step import Step, page_of, steps_of
from ._types import Names, Path, PuzzleLike, Time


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
        technique: The second, like "Use: Pointing."
        steps: The gentlest next step, or as many as were asked for. There are none where the chosen
            techniques have run out.
    """

    mistakes: tuple[Mistake, ...] = ()
    solved: bool = False
    where: str | None = None
    technique: str | None = None
    steps: tuple[Step, ...] = ()
    language: str = field(default="en", repr=False)

    def __str__(self) -> str:
        mistakes = "\n".join(mistake.text for mistake in self.mistakes)
        return mistakes or self.where or "The puzzle is solved."

    def html(self) -> str:
        """A page that draws the steps on the board, and needs no other file."""
        if not self.steps:
            raise Error(f"there is no step to draw: {self}")
        return page_of(self.steps[0]._puzzle, None, self.steps, self.language)

    def save(self, path: Path) -> None:
        """Write that page."""
        path_of(path, "path").write_text(self.html(), encoding="utf-8")


def hint(
    puzzle: PuzzleLike,
    entries: PuzzleLike | None = None,
    *,
    all: bool = False,
    to_digit: bool = False,
    techniques: Names | None = None,
    language: str = "en",
    max_time: Time | None = None,
) -> Hint:
    """Find a player's mistakes, or else the gentlest next step.

    Args:
        puzzle: The puzzle as it was printed.
        entries: What has been filled in, with or without the givens and pencil marks.
        all: Lists every step that applies, easiest first.
        to_digit: Goes on until a step places a digit.
        techniques: Uses only singles and these techniques, groups or levels, like "hard,x-wing".
        language: "en", "es", "sk", "de" or "fr".
        max_time: Seconds, or like "10s", after which to raise Error.
    """
    if all and to_digit:
        raise Error("all and to_digit do not go together")
    own = Puzzle(puzzle)
    reach = "all" if all else "digit" if to_digit else "step"
    options = encode(
        reach=reach, techniques=name_list(techniques), language=language, max_time=max_time
    )
    advice = json.loads(_native.hint(own, puzzle if entries is None else entries, options))
    if advice == "solved":
        return Hint(solved=True)
    if "mistakes" in advice:
        wrong = ((one["cell"], one["text"]) for one in advice["mistakes"])
        return Hint(mistakes=tuple(Mistake(row=r, column=c, text=text) for (r, c), text in wrong))
    found = advice["hint"]
    return Hint(
        where=found["where_to_look"],
        technique=found["which_technique"],
        steps=steps_of(own, found["steps"]),
        language=language,
    )


def practise(
    technique: str | Step, *, seed: str | int | None = None, count: int = 1
) -> list[Puzzle]:
    """Make lessons in a technique, each with the pencil marks of the position where it is needed.

    Args:
        technique: Like "x-wing", or a step that uses it.
        seed: Any text. By default a fresh number.
        count: How many.
    """
    name = technique.technique if isinstance(technique, Step) else technique
    lessons = generate(seed=seed, technique=name, count=count)
    return [_native.open_lesson(lesson, name) for lesson in lessons]
