"""Puzzles by seed and by date."""

import datetime
from collections.abc import Iterable, Mapping

from . import _native
from ._inputs import files_and_puzzles
from ._native import Puzzle
from ._options import encode, grade_list, section, seed_text
from ._types import Names, Path, Puzzles, Range


def generate(
    *,
    seed: str | int | None = None,
    stars: int | str | Iterable[int] | Mapping[int, int] | None = None,
    level: Names | Mapping[str, int] | None = None,
    count: int = 1,
    start: int | None = None,
    size: int | None = None,
    variant: Names | None = None,
    symmetry: str | None = None,
    clues: Range | None = None,
    spread: bool = False,
    se: Range | None = None,
    technique: str | None = None,
    minutes: Range | None = None,
    pace: str | None = None,
    pattern: Path | None = None,
    id: str | None = None,
    except_: Puzzles | None = None,
    max_tries: int | None = None,
    threads: int | None = None,
) -> list[Puzzle]:
    """Make the same puzzles as `ninefold generate`. A seed gives the same ones for ever.

    A range is a pair like (24, 26) with both ends included and None for an open one, a text like
    "24..26", or one value.

    Args:
        seed: Any text or whole number. By default a fresh one, which the puzzles' ids show.
        stars: The grade, from 1 to 5. A list gives `count` of each, and a dict like {1: 20, 3: 60}
            has its own counts.
        level: In place of stars, the techniques that it needs: easy, medium (the default), hard,
            expert, extreme or any, or a list or a dict of those. With `se`, `technique`, `minutes`
            or `pattern` the default is any.
        count: How many.
        start: The first one's place in the seed's series, from 1.
        size: The cells of a row: any size with boxes up to 25, or 5, 7 or 11 for a jigsaw.
        variant: An extra rule like "x", "killer", "thermo" or "samurai", or several.
        symmetry: Of the clues, like rotate (the default) or none.
        clues: The range of their number.
        spread: Gives each number of clues the same share, not mostly the fewest.
        se: The range of the Sudoku Explainer rating.
        technique: Makes lessons that need this one, like "x-wing", and no harder one.
        minutes: The range of a person's solving time.
        pace: Whose minutes are meant: practised (the default) or casual.
        pattern: The cells of the clues: 81 characters with x for a clue, or a file with a drawing.
        id: Starts at the puzzle with this id, in place of all of the above but `count`.
        except_: Puzzles, lists or book files to keep out, with their isomorphs.
        max_tries: Gives up on a rare puzzle after so many tries.
        threads: By default all. It never changes a result.
    """
    kind = {"size": size, "variant": variant, "symmetry": symmetry, "clues": clues, "se": se}
    kind |= {"spread": spread, "technique": technique, "minutes": minutes, "pace": pace}
    files, puzzles = files_and_puzzles(except_)
    options = encode(
        seed=seed_text(seed),
        id=id,
        stars=grade_list(stars),
        level=grade_list(level),
        count=count,
        start=start,
        except_files=files,
        max_tries=max_tries,
        threads=threads,
    )
    return _native.generate(encode(**section({**kind, "pattern": pattern})), options, puzzles)


def daily(
    seed: str | int,
    from_: datetime.date | str | None = None,
    *,
    days: int = 1,
    week: str | Iterable[int | str] | None = None,
    threads: int | None = None,
) -> list[Puzzle]:
    """Make a puzzle for each date. For numbers, blocks and a site, give `book` its `daily`.

    Args:
        seed: Any text. With it, a date gives the same puzzle for ever.
        from_: The first day, as a date or like "2027-01-04". By default today.
        days: How many days.
        week: The stars of each day from Monday on, like "1,2,2,3,3,4+killer,-". By default the
            solving time rises from Monday to Sunday.
        threads: By default all.
    """
    first = datetime.date.today() if from_ is None else from_
    options = encode(
        seed=seed_text(seed), from_=first, days=days, week=grade_list(week), threads=threads
    )
    return _native.daily(options)
