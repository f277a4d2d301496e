"""Many puzzles, in whatever form they come, as a stream for the native module."""

import math
import os
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any

from . import _native, _parquet
from ._native import Error, Puzzle
from ._options import encode
from ._types import Puzzles

_AT_A_TIME = 1 << 15


def many(puzzles: Puzzles, keyword: str = "puzzles", *, in_blocks: bool = False) -> Iterable[Any]:
    """Each item is one puzzle and one row of a result, or `in_blocks` perhaps many of an array."""
    try:
        return _items(puzzles, in_blocks)
    except Error as error:
        raise Error(f"{keyword}: {error}") from None


def _items(puzzles: Puzzles, in_blocks: bool) -> Iterable[Any]:
    if is_file(puzzles):
        return _in_file(puzzles, may_be_empty=False)
    if isinstance(puzzles, Puzzle | Error | str | bytes):
        return [puzzles]
    if isinstance(puzzles, Mapping):
        raise Error("a dict is no list of puzzles; of a table, give the column 'puzzle'")
    columns = list(getattr(puzzles, "columns", ()))
    if len(columns) > 1 and ("puzzle" in columns or not _make_a_grid(len(columns))):
        raise Error("a table is no list of puzzles; give its column of them, or one for each cell")
    if hasattr(puzzles, "__array__"):
        return _in_array(puzzles, in_blocks)
    if not isinstance(puzzles, Iterable):
        raise Error(f"this {type(puzzles).__name__} is no list of puzzles")
    return puzzles


def is_file(value: object) -> bool:
    """Whether it is meant as the name of one."""
    if isinstance(value, str):
        return not _native.is_typed(value) or os.path.exists(value)
    return isinstance(value, os.PathLike)


def _mixed(sources: Puzzles | None, keyword: str) -> Iterable[Any]:
    """What a keyword like `except_` has: files, puzzles, or both."""
    return [] if sources is None else [sources] if is_file(sources) else many(sources, keyword)


def files_and_puzzles(sources: Puzzles | None) -> tuple[list[Any], list[Any]]:
    """Tells those of `except_` apart."""
    files: list[Any] = []
    puzzles: list[Any] = []
    for one in _mixed(sources, "except_"):
        (files if is_file(one) else puzzles).append(one)
    return files, puzzles


def gathered(sources: Puzzles | None, keyword: str) -> Iterator[Any]:
    """Both as one stream. An empty file is a fair start for a list of known puzzles."""
    for one in _mixed(sources, keyword):
        if is_file(one):
            yield from _in_file(one, may_be_empty=True)
        else:
            yield one


def _in_file(path: Any, may_be_empty: bool) -> Iterator[Puzzle | Error]:
    reading = open_file(path, may_be_empty=may_be_empty)
    return chain.from_iterable(iter(lambda: reading.batch(_AT_A_TIME)[0], []))


def open_file(path: Any, **options: object) -> _native.Reading | _parquet.Reading:
    """Either kind gives its puzzles in batches."""
    if _parquet.is_parquet(path):
        return _parquet.Reading(path, printable(path), **options)
    return _native.Reading(path, encode(name=printable(path), **options))


def printable(path: Any) -> str:
    """For a message, whatever bytes the name has."""
    return os.fsencode(path).decode(errors="replace")


def _make_a_grid(cells: int) -> bool:
    try:
        Puzzle(bytes(cells))
    except Error:
        return False
    return True


def _in_array(puzzles: Any, in_blocks: bool) -> Iterable[Any]:
    import numpy

    array = numpy.ma.filled(puzzles, 0)
    if array.dtype.kind not in "iuf":
        return array if array.ndim else [array.item()]
    is_square = array.ndim == 3 and array.shape[1] == array.shape[2]
    cells = array.shape[1] ** 2 if is_square else array.shape[1] if array.ndim == 2 else 0
    if not _make_a_grid(cells):
        shapes = "(n, 81) or (n, 9, 9), or the like for another size"
        raise Error(f"an array of puzzles has the shape {shapes}, not {array.shape}")
    parts = (array[at : at + _AT_A_TIME] for at in range(0, len(array), _AT_A_TIME))
    return chain.from_iterable(_rows(part, cells, in_blocks) for part in parts)


def _rows(array: Any, cells: int, in_blocks: bool) -> list[Any]:
    """A byte a cell. A row that does not fit stays as it is, so that its error can quote it."""
    import numpy

    values = numpy.where(array != array, 0, array) if array.dtype.kind == "f" else array
    values = values.reshape(len(array), cells)
    with numpy.errstate(invalid="ignore"):
        small = values.astype(numpy.uint8, order="C", copy=False)
    size, odd = math.isqrt(cells), []
    if values.dtype.kind == "f" or values.min() < 0 or values.max() > size:
        odd = numpy.flatnonzero(((small != values) | (small > size)).any(axis=1)).tolist()
    if in_blocks and not odd:
        return [_native.Block(small.tobytes(), cells)]
    rows: list[Any] = small.view(f"V{cells}").ravel().tolist()
    for index in odd:
        rows[index] = values[index]
    return rows
