"""Reading and writing lists of puzzles."""

import os
import sys
import warnings
from collections.abc import Iterator, Mapping
from typing import Literal, overload

from . import _native, _parquet
from ._inputs import many, open_file, printable
from ._native import Error, Note, Puzzle
from ._options import encode
from ._types import File, Puzzles, Table


def _open(
    source: File, variant: str | None, marks: bool, encoding: str | None
) -> _native.Reading | _parquet.Reading:
    if isinstance(source, str | os.PathLike):
        return open_file(source, variant=variant, marks=marks, encoding=encoding)
    if not hasattr(source, "read"):
        raise Error(f"source: this {type(source).__name__} is no file's name and no open file")
    contents = source.read()
    if isinstance(contents, str):
        contents, encoding = contents.encode(errors="replace"), "utf-8"
    name = printable(str(getattr(source, "name", "the input")))
    options = encode(name=name, variant=variant, marks=marks, encoding=encoding)
    return _native.Reading(bytes(contents), options)


def _report(errors: list[Error], strict: bool) -> None:
    if errors and strict:
        raise errors[0]
    if errors:
        others = f" (and {len(errors) - 1:,} more)" if len(errors) > 1 else ""
        warnings.warn(f"{errors[0]}{others}; an Error takes its place", Note, stacklevel=3)


@overload
def read(
    source: File,
    *,
    strict: Literal[True],
    variant: str | None = None,
    marks: bool = False,
    encoding: str | None = None,
) -> list[Puzzle]: ...
@overload
def read(
    source: File,
    *,
    strict: bool = False,
    variant: str | None = None,
    marks: bool = False,
    encoding: str | None = None,
) -> list[Puzzle | Error]: ...
def read(
    source: File,
    *,
    strict: bool = False,
    variant: str | None = None,
    marks: bool = False,
    encoding: str | None = None,
) -> list[Puzzle] | list[Puzzle | Error]:
    """Read the puzzles of a file in any usual form, which is told by its contents.

    A record that cannot be read is an `Error` in the list, and there is a warning. `solve_many` and
    `rate_many` give it a row, so none is lost and no other moves.

    Args:
        source: A file's name, a hunt's folder, or an open file such as `io.StringIO(text)`. With
            pyarrow, the name may end in .parquet.
        strict: Raises the first such error instead.
        variant: The rules, like "x", of the puzzles that state none.
        marks: Keeps pencil marks even where the givens alone are a proper puzzle. Solving, rating
            and explaining start from them.
        encoding: That of a text which is not UTF-8, like "windows-1250".
    """
    puzzles, errors = _open(source, variant, marks, encoding).batch(sys.maxsize)
    _report(errors, strict)
    return puzzles


@overload
def read_batches(
    source: File,
    size: int = 100_000,
    *,
    strict: Literal[True],
    variant: str | None = None,
    marks: bool = False,
    encoding: str | None = None,
) -> Iterator[list[Puzzle]]: ...
@overload
def read_batches(
    source: File,
    size: int = 100_000,
    *,
    strict: bool = False,
    variant: str | None = None,
    marks: bool = False,
    encoding: str | None = None,
) -> Iterator[list[Puzzle | Error]]: ...
def read_batches(
    source: File,
    size: int = 100_000,
    *,
    strict: bool = False,
    variant: str | None = None,
    marks: bool = False,
    encoding: str | None = None,
) -> Iterator[list[Puzzle] | list[Puzzle | Error]]:
    """Do what `read` does, `size` records at a time. A named file may be larger than memory."""
    if not isinstance(size, int) or size < 1:
        raise Error(f"size: a batch has one puzzle or more, not {size!r}")
    reading = _open(source, variant, marks, encoding)
    while True:
        puzzles, errors = reading.batch(min(size, sys.maxsize))
        if not puzzles:
            return
        _report(errors, strict)
        yield puzzles


def _table_of(puzzles: Puzzles) -> Table:
    lines, names = _native.lines_and_names(many(puzzles))
    return {"puzzle": lines, "name": names}


def write(
    puzzles: Puzzles | Table,
    target: File,
    *,
    format: str | None = None,
    player: str | None = None,
) -> None:
    """Write puzzles with their names or ids. If one is bad, it raises Error and writes nothing.

    Args:
        puzzles: The puzzles. A .parquet file also takes a whole table or data frame.
        target: A file's name or an open file. A named one is replaced only when all is done. A
            .json file is one array, .gz packs it, and a name like "{n}.sdk" gives a file for each
            puzzle. A .parquet file needs pyarrow.
        format: line, text, grid, csv, json, sdk, ss, opensudoku, link, lp, cnf, solo or fpuzzles.
            By default that of the name's extension, or else line.
        player: For link: sudokuexchange, sudokuwiki, sudokucoach, sudokupad, or the address of your
            copy of the browser app.
    """
    options = encode(format=format, player=player)
    if isinstance(target, str | os.PathLike) and _parquet.is_parquet(target) and format is None:
        is_table = isinstance(puzzles, Mapping) or "puzzle" in getattr(puzzles, "columns", ())
        _native.save_bytes(_parquet.packed(puzzles if is_table else _table_of(puzzles)), target)
    elif isinstance(target, str | os.PathLike):
        _native.save_list(many(puzzles), target, options)
    elif not hasattr(target, "write"):
        raise Error(f"target: this {type(target).__name__} is no file's name and no open file")
    else:
        text = _native.write_list(many(puzzles), options)
        target.write(text if hasattr(target, "encoding") else text.encode())  # type: ignore[arg-type]
