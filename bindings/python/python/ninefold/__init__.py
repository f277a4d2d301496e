"""Generate, solve, rate, explain and print Sudoku puzzles, and hunt for the hardest.

    import ninefold as nf

    puzzles = nf.generate(seed="class-4b", stars=3, count=100)
    str(puzzles[0]), nf.solve(puzzles[0]).verdict, nf.rate(puzzles[0]).se
    table = nf.rate_many(puzzles)  # pandas.DataFrame(table) works
    nf.book(puzzles, title="Winter").save("book.pdf")

Functions are named like the commands of the `ninefold` program, and keywords like its options.
Wherever a puzzle is taken, anything will do that `Puzzle` takes. Where many are, so will a list or
any other iterable, an array of shape (n, 81) or (n, 9, 9), or the name of a file.
"""

from ._arrays import solve_array, to_array
from ._book import Book, book, read_book
from ._convert import canonical, convert, group, split
from ._explain import Explanation, explain
from ._files import read, read_batches, write
from ._generate import daily, generate
from ._hint import Hint, Mistake, hint, practise
from ._hunt import Find, Hunt, hunt, merge_hunts, read_hunt
from ._mark import mark
from ._native import VERSION as _VERSION
from ._native import Error, Note, Puzzle
from ._rate import Rating, rate, rate_many
from ._report import Report
from ._solve import Outcome, solutions, solve, solve_many
from ._step import Step

__version__: str = _VERSION
__all__ = [
    "Book",
    "Error",
    "Explanation",
    "Find",
    "Hint",
    "Hunt",
    "Mistake",
    "Note",
    "Outcome",
    "Puzzle",
    "Rating",
    "Report",
    "Step",
    "book",
    "canonical",
    "convert",
    "daily",
    "explain",
    "generate",
    "group",
    "hint",
    "hunt",
    "mark",
    "merge_hunts",
    "practise",
    "rate",
    "rate_many",
    "read",
    "read_batches",
    "read_book",
    "read_hunt",
    "solutions",
    "solve",
    "solve_array",
    "solve_many",
    "split",
    "to_array",
    "write",
]

# A pickle names the module of its class, and has to open even if the private ones change.
for _name in __all__:
    globals()[_name].__module__ = __name__
