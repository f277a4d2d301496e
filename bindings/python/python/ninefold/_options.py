"""Keywords on their way to the native module, which checks them."""

import datetime
import json
import numbers
import os
import pathlib
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from . import _native
from ._native import Error
from ._types import Names, Path

T = TypeVar("T")


def encode(**keywords: object) -> str:
    """As JSON, without those that are None."""
    members = (
        f"{json.dumps(key)}:{_json(value, key)}"
        for key, value in keywords.items()
        if value is not None
    )
    return f"{{{','.join(members)}}}"


def _json(value: object, keyword: str) -> str:
    if isinstance(value, float) and not abs(value) < float("inf"):
        raise Error(f"{keyword}: {value} is no finite number")
    try:
        return json.dumps(value, default=_plain)
    except TypeError as error:
        raise Error(f"{keyword}: {error}") from None


def _plain(value: Any) -> object:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, datetime.timedelta):
        return value.total_seconds()
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return list(value)
    if isinstance(value, bytes) or str(value) == object.__repr__(value):
        raise TypeError(f"this {type(value).__name__} is no text, number or list")
    return str(value)


def items(values: Iterable[T], keyword: str) -> list[T]:
    """A text or a dict would be taken apart unnoticed."""
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise Error(f"{keyword}: this {type(values).__name__} is no list")
    return list(values)


def path_of(path: Path, keyword: str) -> pathlib.Path:
    """Python's own error would name no argument."""
    if not isinstance(path, str | os.PathLike):
        raise Error(f"{keyword}: this {type(path).__name__} is no file's name")
    return pathlib.Path(path)


def paths(names: Path | Iterable[Path], keyword: str) -> list[str]:
    """One name, or several."""
    each = [names] if isinstance(names, str | os.PathLike) else items(names, keyword)
    return [str(path_of(name, keyword)) for name in each]


def seed_text(seed: str | int | None, keyword: str = "seed") -> str | None:
    """A whole number stands for its digits, as on the command line."""
    if isinstance(seed, bool) or not isinstance(seed, str | numbers.Integral | None):
        raise Error(f"{keyword}: a seed is a text or a whole number, not {seed!r}")
    return None if seed is None else str(seed)


def _range_text(ends: object, keyword: str) -> object:
    """A pair of ends as it would be typed. Python's own `range` would leave out the second."""
    if isinstance(ends, numbers.Real) and ends < 0:
        raise Error(f"{keyword}: {ends} is below zero")
    if isinstance(ends, str | numbers.Real):
        return ends
    if isinstance(ends, tuple | list) and len(ends) == 2:
        return "..".join("" if end is None else str(end) for end in ends)
    raise Error(f"{keyword}: a range is a number, or a pair with both its ends, not {ends!r}")


def name_list(names: Names | None) -> object:
    """One text is split at its commas."""
    return [name.strip() for name in names.split(",")] if isinstance(names, str) else names


def grade_list(grades: object) -> str | None:
    """A list or a dict as it would be typed."""
    if isinstance(grades, Mapping):
        return ",".join(f"{name}:{count}" for name, count in grades.items())
    if isinstance(grades, Iterable) and not isinstance(grades, str):
        return ",".join(map(str, grades))
    return None if grades is None else str(grades)


def pattern_text(pattern: Path | None) -> object:
    """The pattern itself, or what its file holds."""
    if isinstance(pattern, os.PathLike) or (isinstance(pattern, str) and os.path.isfile(pattern)):
        return _native.read_text(pattern)
    return pattern


def section(keys: Mapping[str, Any]) -> dict[str, object]:
    """The keys of a book's section, in the forms that a book file has."""
    if not isinstance(keys, Mapping):
        raise Error(f"sections: each is a dict like {{'level': 'easy', 'count': 20}}, not {keys!r}")
    own = {key: _in_form(key, value) for key, value in keys.items() if value is not None}
    for key in ("stars", "level"):
        if any(sign in (grade_list(own.get(key)) or "") for sign in ",:.") and "grades" not in own:
            own["grades"] = grade_list(own.pop(key))
    return own


def _in_form(key: str, value: Any) -> object:
    match key:
        case "clues" | "se" | "minutes":
            return _range_text(value, key)
        case "stars" | "level" if isinstance(value, Iterable):
            return grade_list(value)
        case "seed":
            return seed_text(value)
        case "pattern":
            return pattern_text(value)
    return value
