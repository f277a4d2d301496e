"""Canonical forms and other shapes."""

from . import _native
from ._inputs import gathered, many
from ._native import Error, Puzzle
from ._options import encode, seed_text
from ._types import PuzzleLike, Puzzles


def convert(
    puzzles: Puzzles,
    *,
    canonical: bool = False,
    dedupe: bool = False,
    except_: Puzzles | None = None,
    expand: bool = False,
    minimise: bool = False,
    shuffle: str | int | None = None,
    threads: int | None = None,
) -> list[Puzzle | Error]:
    """Reshape classic puzzles or drop their duplicates, on all threads. A bad one gives an `Error`.

    Args:
        puzzles: The puzzles.
        canonical: Takes the minlex form, which all isomorphs of a puzzle share.
        dedupe: Drops the isomorphs of earlier ones.
        except_: Drops the isomorphs of these puzzles, or of those in these files.
        expand: Adds the digits that singles give.
        minimise: Removes the clues that can be spared, in reading order and after `expand`.
        shuffle: Takes a random isomorph of each, by this seed. It works at any size.
        threads: By default all. It never changes a result.
    """
    conversion = encode(
        canonical=canonical,
        dedupe=dedupe,
        expand=expand,
        minimise=minimise,
        shuffle=seed_text(shuffle, "shuffle"),
    )
    exceptions = None if except_ is None else gathered(except_)
    return _native.convert(many(puzzles), conversion, exceptions, encode(threads=threads))


def canonical(puzzle: PuzzleLike) -> Puzzle:
    """The minlex form of a classic grid. Two have the same exactly if they are isomorphs."""
    (form,) = convert([Puzzle(puzzle)], canonical=True)
    if isinstance(form, Error):
        raise form
    return form
