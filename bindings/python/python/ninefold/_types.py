"""What the functions take and give."""

import datetime
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import IO, Any, Protocol, TypeAlias

from ._native import Error, Puzzle


class Array(Protocol):
    """An array, a tensor, a series or a data frame."""

    def __array__(self) -> Any: ...


Path: TypeAlias = str | os.PathLike[str]
File: TypeAlias = Path | IO[str] | IO[bytes]
PuzzleLike: TypeAlias = Puzzle | Error | str | bytes | Sequence[Any] | Mapping[str, Any] | Array
Puzzles: TypeAlias = Iterable[PuzzleLike | Path | None] | Array | Puzzle | Path
# Both ends are included, and None leaves one open. As text it is like "22..25" or "30..".
Range: TypeAlias = tuple[float | None, float | None] | float | str
# A number is seconds, and text is like "90s", "10m" or "8h".
Time: TypeAlias = float | datetime.timedelta | str
# One name, several joined by commas, or a list.
Names: TypeAlias = str | Iterable[str]
Table: TypeAlias = dict[str, list[Any]]
