"""The module that is written in Rust. Options and some results are JSON."""

import datetime
import pathlib
from collections.abc import Callable, Iterable, Sequence
from typing import Any, final

from typing_extensions import Self

from ._book import Book
from ._types import Path, PuzzleLike, Table

__all__ = [
    "VERSION",
    "Block",
    "Error",
    "Note",
    "Puzzle",
    "Reading",
    "board_page",
    "book_pdf",
    "book_puzzles",
    "book_report",
    "book_toml",
    "cell_values",
    "convert",
    "daily",
    "describe_book",
    "explain",
    "generate",
    "group",
    "hint",
    "hunt",
    "hunt_report",
    "is_typed",
    "lines_and_names",
    "mark",
    "merge_hunts",
    "open_lesson",
    "rate_many",
    "read_book",
    "read_hunt",
    "read_names",
    "read_text",
    "run_program",
    "save_book",
    "save_bytes",
    "save_list",
    "save_site",
    "solution_values",
    "solutions",
    "solve",
    "solve_many",
    "split",
    "upgrade_book",
    "walkthrough",
    "write_list",
]

VERSION: str

class Error(ValueError):
    """Bad input. The message names the cause."""

class Note(UserWarning):
    """Something was left out, or could not be read."""

@final
class Puzzle:
    """A grid of any size and rules. It need not have one solution: `solve` tells."""

    def __new__(
        cls,
        puzzle: PuzzleLike,
        *,
        name: str | None = None,
        variant: str | None = None,
        marks: bool = False,
    ) -> Self:
        """From a text in any usual form, an id, nested lists, an array, or a dict like the JSON."""

    @property
    def name(self) -> str | None:
        """The text that came with it."""

    @property
    def id(self) -> str | None:
        """What makes it again, if it was generated."""

    @property
    def date(self) -> datetime.date | None:
        """Its day, if it comes from `daily`."""

    @property
    def line(self) -> int | None:
        """Where it starts in its file, from 1, if it comes from `read`."""

    @property
    def size(self) -> int:
        """The cells of a row."""

    @property
    def variant(self) -> str | None:
        """Its extra rules, like "x+killer", if it has any."""

    @property
    def clues(self) -> int:
        """How many cells are filled."""

    @property
    def cells(self) -> str:
        """A character a cell: 1 to 9, then A to P, and a dot for a blank."""

    @property
    def rows(self) -> list[list[int]]:
        """The digits, with 0 for a blank."""

    @property
    def regions(self) -> list[list[int]]:
        """For each cell the number of its box or region, from 1, in rows."""

    @property
    def cages(self) -> list[dict[str, Any]]:
        """A killer's cages, as dicts with `sum` and `cells`. A cell is (row, column), from 1."""

    @property
    def marks(self) -> str | None:
        """Its pencil marks, if they were kept: nine characters a cell."""

    @property
    def solution(self) -> Puzzle:
        """The full grid. It raises Error unless there is exactly one."""

    def text(self, format: str = "grid") -> str:
        """As text in one of the formats of `write`. By default it is drawn."""

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __lt__(self, other: Puzzle, /) -> bool: ...
    def __le__(self, other: Puzzle, /) -> bool: ...
    def __gt__(self, other: Puzzle, /) -> bool: ...
    def __ge__(self, other: Puzzle, /) -> bool: ...
    def _repr_svg_(self) -> str | None: ...

@final
class Block:
    def __new__(cls, values: bytes, cells: int) -> Self: ...

@final
class Reading:
    def __new__(cls, source: bytes | Path, options: str) -> Self: ...
    def batch(self, size: int) -> tuple[list[Puzzle | Error], list[Error]]: ...

def run_program(arguments: Sequence[str]) -> int: ...
def generate(section: str, options: str, except_puzzles: Iterable[Any]) -> list[Puzzle]: ...
def daily(options: str) -> list[Puzzle]: ...
def solve(
    puzzle: Puzzle, options: str
) -> tuple[str, Puzzle | None, int | None, str | None, int | None, bool]: ...
def solve_many(puzzles: Iterable[Any], options: str) -> Table: ...
def solutions(puzzle: Puzzle, options: str) -> list[Puzzle]: ...
def rate_many(puzzles: Iterable[Any], options: str) -> Table: ...
def explain(puzzle: Puzzle, entries: PuzzleLike | None, options: str) -> tuple[Puzzle, str]: ...
def hint(puzzle: Puzzle, entries: PuzzleLike, options: str) -> str: ...
def open_lesson(lesson: Puzzle, technique: str) -> Puzzle: ...
def walkthrough(
    puzzle: Puzzle, solution: Puzzle | None, steps: str, title: str | None, language: str
) -> str: ...
def board_page(puzzle: Puzzle, steps: str) -> str: ...
def is_typed(text: str) -> bool: ...
def read_text(path: Path) -> str: ...
def write_list(puzzles: Iterable[Any], options: str) -> str: ...
def save_list(puzzles: Iterable[Any], path: Path, options: str) -> None: ...
def cell_values(puzzles: Iterable[Any]) -> tuple[bytearray, int]: ...
def solution_values(puzzles: Iterable[Any], options: str) -> tuple[bytearray, int]: ...
def convert(
    puzzles: Iterable[Any], conversion: str, except_puzzles: Iterable[Any] | None, options: str
) -> list[Puzzle | Error]: ...
def group(puzzles: Iterable[Any], options: str) -> list[int]: ...
def split(puzzles: Iterable[Any], options: str) -> list[str]: ...
def mark(puzzles: Iterable[Any], answers: Iterable[Any], options: str) -> Table: ...
def lines_and_names(puzzles: Iterable[Any]) -> tuple[list[str], list[str | None]]: ...
def save_bytes(contents: bytes, path: Path) -> None: ...
def describe_book(keywords: str, shorthands: str) -> str: ...
def read_book(path: Path) -> str: ...
def read_names(path: Path, options: str) -> str: ...
def book_toml(description: str) -> str: ...
def upgrade_book(description: str) -> str: ...
def book_puzzles(book: Book, options: str) -> list[Puzzle]: ...
def book_pdf(book: Book, options: str) -> bytes: ...
def book_report(book: Book, options: str) -> list[str]: ...
def save_site(book: Book, folder: Path, options: str) -> list[pathlib.Path]: ...
def save_book(book: Book, path: Path, picture: str, options: str) -> list[pathlib.Path]: ...
def hunt(
    dir: Path,
    request: str,
    options: str,
    inputs: Iterable[Any] | None,
    known: Iterable[Any],
    watch: Callable[[str | None], bool],
) -> str: ...
def read_hunt(dir: Path) -> str: ...
def hunt_report(dir: Path, named: Path | None) -> pathlib.Path: ...
def merge_hunts(folders: Sequence[Path], dir: Path) -> str: ...
