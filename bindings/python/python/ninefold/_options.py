"""Keywords on their way to the native module, which checks them."""

import datetime
import json
import numbers
import os
from collections.abc import Iterable, Mapping
from typing import Any

from . import _native
from ._native import Error
from ._types import Names, Path


def encode(**keywords: object) -> str:
    """As JSON, without those that are None."""
    given = {key: value for key, value in keywords.items() if value is not None}
    for key, value in given.items():
        if isinstance(value, float) and not abs(value) < float("inf"):
            raise Error(f"{key}: {value} is no finite number")
    return json.dumps(given, default=_plain)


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
    return str(value)


def seed_text(seed: str | int | None, keyword: str = "seed") -> str | None:
    """A whole number stands for its digits, as on the command line."""
    if isinstance(seed, bool) or not isinstance(seed, str | numbers.Integral | None):
        raise Error(f"{keyword}: a seed is a text or a whole number, not {seed!r}")
    return None if seed is None else str(seed)


def _range_text(ends: object, keyword: str) -> object:
    """A pair of ends as it would be typed. Python's own `range` would leave out the second."""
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
        raise Error(f"a section is a dict like {{'level': 'easy', 'count': 20}}, not {keys!r}")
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
