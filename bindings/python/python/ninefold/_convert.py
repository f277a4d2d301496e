"""Canonical forms, other shapes, and puzzles that are alike."""

from collections.abc import Mapping

from . import _native
from ._inputs import gathered, many
from ._native import Error, Puzzle
from ._options import encode, grade_list, seed_text
from ._types import PuzzleLike, Puzzles


def convert(
    puzzles: Puzzles,
    *,
    canonical: bool = False,
    dedupe: bool = False,
    except_: Puzzles | None = None,
    by: str | None = None,
    expand: bool = False,
    minimise: bool = False,
    shuffle: str | int | None = None,
    threads: int | None = None,
) -> list[Puzzle | Error]:
    """Reshape classic puzzles or drop their duplicates, on all threads. A bad one gives an `Error`.

    Args:
        puzzles: The puzzles.
        canonical: Takes the minlex form, which all isomorphs of a puzzle share.
        dedupe: Drops those that are like an earlier one.
        except_: Drops those that are like these puzzles, or those in these files.
        by: What makes two alike: isomorph (the default), twin or solution.
        expand: Adds the digits that singles give.
        minimise: Removes the clues that can be spared, in reading order and after `expand`.
        shuffle: Takes a random isomorph of each, by this seed. It works at any size.
        threads: By default all. It never changes a result.
    """
    conversion = encode(
        canonical=canonical,
        dedupe=dedupe,
        by=by,
        expand=expand,
        minimise=minimise,
        shuffle=seed_text(shuffle, "shuffle"),
    )
    exceptions = None if except_ is None else gathered(except_, "except_")
    return _native.convert(many(puzzles), conversion, exceptions, encode(threads=threads))


def canonical(puzzle: PuzzleLike) -> Puzzle:
    """The minlex form of a classic grid. Two have the same exactly if they are isomorphs."""
    (form,) = convert([Puzzle(puzzle)], canonical=True)
    if isinstance(form, Error):
        raise form
    return form


def group(puzzles: Puzzles, *, by: str = "isomorph", threads: int | None = None) -> list[int]:
    """For each classic puzzle a number from 1, shared by those that are alike (see `convert`)."""
    return _native.group(many(puzzles), encode(by=by, threads=threads))


def split(
    puzzles: Puzzles, parts: str | Mapping[str, float], *, threads: int | None = None
) -> list[str]:
    """For each classic puzzle the name of its part. Twins and those with one solution get the same.

    Args:
        puzzles: The whole data set. Their order does not matter.
        parts: Their names and shares, like {"train": 80, "test": 20} or "train:80,test:20".
        threads: By default all. It never changes a result.
    """
    return _native.split(many(puzzles), encode(parts=grade_list(parts), threads=threads))
