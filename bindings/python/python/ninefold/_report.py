"""A book in figures."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Report:
    """What to check before an upload. Lengths are in points. It prints as a few lines.

    Attributes:
        pages: Those of the main file.
        empty_pages: Of those, the ones that are blank or only open a section.
        paper: As it is trimmed.
        spine: Its width, for a book with a cover or a printer.
        inner_margin: At the binding.
        outer_margin: On the other three sides.
        smallest_type: In any of its files.
        pictures: The lowest dots an inch of each picture.
        sections: Dicts with title, puzzles, pages (first, last) and minutes (least, median, most).
        puzzles: Dicts with each one's number, page, solution_page, hint_page, grade and more.
        csv: The puzzles and their pages, as `--list` writes them.
    """

    pages: int
    empty_pages: int
    paper: str
    spine: float | None
    inner_margin: float
    outer_margin: float
    smallest_type: float
    pictures: dict[str, int]
    sections: list[dict[str, Any]]
    puzzles: list[dict[str, Any]] = field(repr=False)
    csv: str = field(repr=False)
    _words: str = field(repr=False)

    def __str__(self) -> str:
        return self._words.rstrip()
