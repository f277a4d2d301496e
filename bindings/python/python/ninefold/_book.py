"""Worksheets, books and pictures."""

import dataclasses
import datetime
import json
import os
import pathlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from . import _native
from ._inputs import files_and_puzzles, many
from ._native import Error, Puzzle
from ._options import encode, grade_list, items, name_list, paths, section, seed_text
from ._report import Report
from ._types import Names, Path, Puzzles

# The keywords of `book` that a book file has under another name, or not at all.
_NO_KEYS = [
    "puzzles",
    "sections",
    "pages",
    "except_",
    "name_column",
    "groups",
    "group_column",
    "encoding",
]


@dataclass(frozen=True, kw_only=True, repr=False)
class Book:
    """What to print, from `book` or `read_book`. The same book gives the same bytes.

    Its puzzles are made and its files read when they are needed. Those methods take `threads`, and
    `max_tries` as `generate` does.
    """

    _description: str
    _puzzles: tuple[Puzzle, ...]
    _except: tuple[Puzzle, ...]
    _folder: str
    # None unless the names are those of a book file, which stay within its folder.
    _allowed: tuple[str, ...] | None = field(default=None, compare=False)
    _encoding: str | None = None
    # That of the book file whose keys the description has.
    _version: int = 2

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state.get("_version", 1) > Book._version:
            raise Error("this book was pickled by a newer ninefold")
        if "_version" not in state:
            state = state | {"_description": _native.upgrade_book(state["_description"])}
        self.__dict__.update(state, _version=Book._version)

    def __repr__(self) -> str:
        title = json.loads(self._description)["title"]
        return f"<Book {title!r}>" if title else "<Book without a title>"

    def save(
        self,
        path: Path,
        *,
        dpi: int | None = None,
        width: int | None = None,
        no_labels: bool = False,
        max_tries: int | None = None,
        threads: int | None = None,
    ) -> list[pathlib.Path]:
        """Print it, and return the files. A cover and separate solutions go beside the main one.

        A file that `path` does not name is replaced only if it is just as ninefold made it.

        Args:
            path: A .pdf, or a .png or .svg for one grid. A name with {n}, {id}, {name}, {level} or
                {date}, like "out/{n}.png", gives a picture of each puzzle.
            dpi: Of a PNG, by default 300.
            width: Of a PNG in pixels, in place of `dpi`.
            no_labels: A picture has the grid alone.
            max_tries: Gives up on a rare puzzle after so many tries.
            threads: By default all.
        """
        picture = encode(dpi=dpi, width=width, no_labels=no_labels)
        return _native.save_book(self, path, picture, _making(max_tries, threads))

    def pdf(self, *, max_tries: int | None = None, threads: int | None = None) -> bytes:
        """The main PDF, without a cover or separate solutions."""
        return _native.book_pdf(self, _making(max_tries, threads))

    def puzzles(self, *, max_tries: int | None = None, threads: int | None = None) -> list[Puzzle]:
        """Its puzzles, in the order in which they are printed."""
        return _native.book_puzzles(self, _making(max_tries, threads))

    def report(self, *, max_tries: int | None = None, threads: int | None = None) -> Report:
        """Its pages, spine, margins, type and sections, and what is on which page."""
        figures, words, csv = _native.book_report(self, _making(max_tries, threads))
        return Report(**json.loads(figures), csv=csv, _words=words)

    def days(self, from_: datetime.date | str | None = None, days: int = 1) -> "Book":
        """So many days of a daily series, from this one or from today."""
        keys = json.loads(self._description)
        if not keys.get("daily"):
            raise Error("this book is no daily series")
        keys["daily"] |= {"from": from_, "days": days}
        description = _native.describe_book(encode(**keys), encode(qr=False))
        return dataclasses.replace(self, _description=description)

    def save_site(
        self, folder: Path, *, max_tries: int | None = None, threads: int | None = None
    ) -> list[pathlib.Path]:
        """Write a page that plays a daily series, and a file for each of its `days`."""
        return _native.save_site(self, folder, _making(max_tries, threads))

    def toml(self) -> str:
        """As a book file for `ninefold book` and the browser app."""
        if self._puzzles or self._except:
            raise Error("a book file holds no puzzles; write them to a file, and name that")
        return _native.book_toml(self._description)


def _making(max_tries: int | None, threads: int | None) -> str:
    return encode(max_tries=max_tries, threads=threads, today=datetime.date.today())


def book(
    puzzles: Puzzles | None = None,
    *,
    sections: Iterable[Mapping[str, Any]] | None = None,
    seed: str | int | None = None,
    except_: Puzzles | None = None,
    title: str | None = None,
    subtitle: str | None = None,
    author: str | None = None,
    heading: str | None = None,
    style: str | None = None,
    paper: str | None = None,
    per_page: int | None = None,
    solutions: str | None = None,
    solutions_per_page: int | None = None,
    dividers: bool | None = None,
    hints: bool = False,
    teach: bool = False,
    replace: int | Iterable[int] | None = None,
    cut_and_stick: bool = False,
    large_print: bool = False,
    pencil_marks: bool = False,
    symbols: str | Iterable[Path] | None = None,
    show: Names | None = None,
    pace: str | None = None,
    ids: bool | None = None,
    ramp: bool = False,
    keep_order: bool | None = None,
    qr: bool | str = False,
    language: str | None = None,
    fonts: Iterable[Path] | None = None,
    heading_font: Path | None = None,
    digit_font: Path | None = None,
    printer: str | None = None,
    spine: str | None = None,
    kdp: bool = False,
    stock: str | None = None,
    how_to_play: bool | None = None,
    cage_table: bool = False,
    copyright: Mapping[str, Any] | None = None,
    cover: bool | Mapping[str, Any] = False,
    pages: Iterable[Mapping[str, Any]] | None = None,
    pupils: int | Iterable[str] | Path | None = None,
    name_column: str | int | Iterable[str | int] = (),
    groups: str | Mapping[str, int | str] | None = None,
    group_column: str | int | None = None,
    daily: bool | Mapping[str, Any] = False,
    block: bool | Mapping[str, Any] = False,
    encoding: str | None = None,
) -> Book:
    """Describe a worksheet or, with a title, a book. The keywords are the keys of a book file.

    Args:
        puzzles: What to print. Each needs exactly one solution.
        sections: In their place, dicts with the keywords of `generate` or with `files`, and perhaps
            a `title`, `heading`, `per_page`, `symbols`, `pencil_marks`, `group`, `weekdays` or
            `since`.
        seed: For the sections that have none.
        except_: Puzzles, lists or book files to keep out, with their isomorphs.
        title: Makes it a book, with a title page and a section for each grade.
        subtitle: For the title page.
        author: For the title page.
        heading: A line at the top of each page of puzzles.
        style: modern, classic, large-print or children.
        paper: a4, a5, letter, inches like "6x9", or millimetres like "170x240mm".
        per_page: 1, 2, 4 or 6 puzzles.
        solutions: back, separate or none.
        solutions_per_page: By default as many as have digits of 9 pt.
        dividers: Whether each section opens with a page of its own. By default it does.
        hints: Adds where to start and the key step of each puzzle, before the solutions.
        teach: Opens each section of lessons with its technique, in drawn steps.
        replace: Takes other puzzles for those with these printed numbers, and keeps the rest.
        cut_and_stick: Prints what the empty cells lack as tiles.
        large_print: Larger grids, labels and solutions.
        pencil_marks: Prints the candidates in each empty cell.
        symbols: In place of digits: numbers, letters, shapes, a word whose letters all differ,
            or a list of pictures.
        show: What to add to each label, of score, se, minutes and stars.
        pace: Whose minutes are meant: practised (the default) or casual.
        ids: Whether to print ids, from which anyone can make the puzzles again. By default they
            are, except with a printer, a cover or an ISBN, in a class set, and for a day.
        ramp: Orders each section by solving time.
        keep_order: Does not gather a book's puzzles by stars or level. It is the default for
            those of `daily`.
        qr: Adds a code that opens each puzzle in a web player, which may be named as for `write`.
        language: Of the printed words: en, de, es, fr or sk.
        fonts: Files for titles and names in other scripts.
        heading_font: A font's file for all headings.
        digit_font: A font's file for the digits.
        printer: Meets the rules of this print on demand: kdp or ingram.
        spine: Its width from the printer's template, like "0.3in". By default that of KDP.
        kdp: Short for the printer kdp.
        stock: white or cream paper, which sets the spine.
        how_to_play: Adds a page with the rules. It is the default with a printer and a title.
        cage_table: Adds a table of the ways to make each sum to a book with killers.
        copyright: A dict with any of holder, year, isbn and text.
        cover: True, or a dict with any of design, colour, blurb, picture, picture_only and
            picture_wraps.
        pages: Your own in Markdown, as dicts with any of title, text, file, and place (front or
            back).
        pupils: Makes the sections a class set: a number, a list of names, or a file of them.
        name_column: Where that file has the names: headings, or numbers from 1. Several are joined.
        groups: Gives each group in that file its own puzzles, like {"red": 1, "blue": "4x4+easy"}.
        group_column: Where the groups are. Those named like 2 or hard need no `groups`.
        daily: Makes it a puzzle a day: True, or a dict with any of first_day, first_number and
            yesterday. `Book.days` says which days to make, by default today.
        block: Makes each puzzle a block for a paper's page: True, or a dict with any of width,
            thin_lines and thick_lines, like "80mm" or "0.5pt".
        encoding: That of the texts and lists which are not UTF-8, like "windows-1250".
    """
    keywords = dict(locals())
    is_daily = daily is not False
    if (puzzles is None) == (sections is None and not is_daily):
        raise Error("a book needs either puzzles or sections")
    if puzzles is not None and pupils is not None:
        raise Error("a class set needs sections, so that each pupil gets other puzzles")
    own = _each(() if puzzles is None else many(puzzles), "puzzles")
    files, excepted = files_and_puzzles(except_)
    has_groups = groups is not None or group_column is not None
    if isinstance(pupils, str | os.PathLike):
        columns = (
            [name_column]
            if isinstance(name_column, str | int)
            else items(name_column, "name_column")
        )
        options = encode(
            encoding=encoding,
            name_column=[str(column) for column in columns],
            has_groups=has_groups,
            group_column=None if group_column is None else str(group_column),
        )
        keywords["pupils"] = json.loads(_native.read_names(pupils, options))
    keywords |= {
        "section": [section(keys) for keys in items(sections or (), "sections")],
        "page": None if pages is None else items(pages, "pages"),
        "except": files,
        "seed": seed_text(seed),
        "show": name_list(show),
        "fonts": None if fonts is None else paths(fonts, "fonts"),
        "keep_order": any(one.date for one in own) if keep_order is None else keep_order,
        "qr": None if isinstance(qr, bool) else qr,
    }
    for key in ("cover", "daily", "block"):
        if isinstance(keywords[key], bool):
            keywords[key] = {} if keywords[key] else None
    for key in _NO_KEYS:
        del keywords[key]
    kinds = (grade_list(groups) or "") if has_groups else None
    shorthands = encode(qr=qr is True, groups=kinds)
    description = _native.describe_book(encode(**keywords), shorthands)
    return Book(
        _description=description,
        _puzzles=own,
        _except=_each(excepted, "except_"),
        _folder=os.getcwd(),
        _encoding=encoding,
    )


def _each(values: Iterable[Any], keyword: str) -> tuple[Puzzle, ...]:
    puzzles: list[Puzzle] = []
    for value in values:
        try:
            puzzles.append(Puzzle(value))
        except Error as error:
            raise Error(f"{keyword}[{len(puzzles)}]: {error}") from None
    return tuple(puzzles)


def read_book(
    path: Path, *, allow: Path | Iterable[Path] = (), encoding: str | None = None
) -> Book:
    """Read a book file. The names in it count from its folder, and have to stay within it.

    Args:
        path: The book file.
        allow: Other files or folders that it may read.
        encoding: That of the texts and lists that it names, if they are not UTF-8.
    """
    return Book(
        _description=_native.read_book(path),
        _puzzles=(),
        _except=(),
        _folder=os.path.dirname(os.path.abspath(path)),
        _allowed=tuple(os.path.abspath(one) for one in paths(allow, "allow")),
        _encoding=encoding,
    )
