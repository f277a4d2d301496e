"""Parquet files, by way of pyarrow."""

import importlib
import json
import os
from collections.abc import Iterator, Mapping
from typing import Any

from . import _native
from ._native import Error, Puzzle
from ._options import encode

_ROWS_AT_A_TIME = 1 << 15


def is_parquet(path: object) -> bool:
    """By its name."""
    return isinstance(path, str | os.PathLike) and os.fsdecode(path).lower().endswith(".parquet")


def _pyarrow() -> Any:
    try:
        # It has no types for a checker to follow.
        importlib.import_module("pyarrow.parquet")
    except ImportError as error:
        raise ImportError("Parquet files need pyarrow: pip install pyarrow") from error
    return importlib.import_module("pyarrow")


class Reading:
    """Hands the rows to the usual reader as JSON Lines, so that it knows the same headings."""

    def __init__(self, path: Any, name: str, **options: object) -> None:
        pyarrow = _pyarrow()
        try:
            self._file = pyarrow.parquet.ParquetFile(path)
        except pyarrow.ArrowInvalid as error:
            raise Error(f"{name}: {error}") from None
        self._puzzles = self._each(name, options)

    def _each(self, name: str, options: Mapping[str, object]) -> Iterator[Puzzle | Error]:
        before = 0
        with self._file:
            for rows in self._file.iter_batches(_ROWS_AT_A_TIME):
                lines = "".join(json.dumps(row, default=str) + "\n" for row in rows.to_pylist())
                place = f"{name}, after row {before:,}" if before else name
                reading = _native.Reading(lines.encode(), encode(name=place, **options))
                yield from reading.batch(1 << 32)[0]
                before += len(rows)

    def batch(self, size: int) -> tuple[list[Puzzle | Error], list[Error]]:
        """The next so many, and the errors among them."""
        puzzles = [puzzle for _, puzzle in zip(range(size), self._puzzles, strict=False)]
        return puzzles, [one for one in puzzles if isinstance(one, Error)]


def packed(table: Any) -> bytes:
    """The file for a dict of lists or a data frame. A `Puzzle` in it becomes its text."""

    def plain(column: Any) -> Any:
        has_puzzles = any(isinstance(value, Puzzle) for value in column)
        return [None if one is None else str(one) for one in column] if has_puzzles else column

    pyarrow = _pyarrow()
    out = pyarrow.BufferOutputStream()
    columns = {str(name): plain(column) for name, column in table.items()}
    pyarrow.parquet.write_table(pyarrow.table(columns), out, compression="zstd")
    return bytes(out.getvalue())
