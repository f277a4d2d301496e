import copy
import dataclasses
import pathlib
import pickle

import numpy as np
import pandas as pd
import pytest
from samples import DATA, EMPTY, LINE, ROWS, SOLUTION, records

import ninefold as nf


@pytest.mark.parametrize(
    "form",
    [
        LINE.replace(".", "0"),
        f"  {LINE}\r\n",
        LINE.encode(),
        nf.Puzzle(LINE).text(),
        ROWS,
        tuple(map(tuple, ROWS)),
        [cell for row in ROWS for cell in row],
        [[cell or None for cell in row] for row in ROWS],
        [[str(cell or ".") for cell in row] for row in ROWS],
        [LINE[at : at + 9] for at in range(0, 81, 9)],
        {"puzzle": LINE},
        np.array(ROWS),
        np.array(ROWS, np.uint8).ravel(),
        np.asfortranarray(ROWS),
        list(np.array(ROWS)),
        np.where(ROWS, ROWS, np.nan),
        np.where(ROWS, ROWS, -1),
        np.ma.masked_array(np.where(ROWS, ROWS, 5), np.equal(ROWS, 0)),
        pd.DataFrame(ROWS),
        pd.DataFrame(ROWS, dtype="Int64").replace(0, pd.NA),
    ],
    ids=lambda form: type(form).__name__,
)
def test_all_forms_are_one_puzzle(form):
    assert str(nf.Puzzle(form)) == LINE


def changed(value):
    return [[value, *ROWS[0][1:]], *ROWS[1:]]


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        (LINE[1:], "80 cells, not 81"),
        (LINE[:36], "36 cells, not 81"),
        ("", "empty"),
        (f"{LINE}\n{LINE}", "several puzzles"),
        (changed(10), "r1c1 holds 10"),
        (changed(-2), "r1c1 holds -2,"),
        (changed(258), "r1c1 holds 258,"),
        (changed(2.5), "r1c1 holds 2.5,"),
        (np.array(ROWS) - 1, "both -1 and 0"),
        (ROWS[1:], "8 rows"),
        ([ROWS[0][1:], [0, *ROWS[1]], *ROWS[2:]], "row 1 has 8 cells"),
        (int(SOLUTION), "a number is no puzzle"),
        (None, "the puzzle is missing"),
        (pd.NA, "the puzzle is missing"),
        (changed(np.inf), "r1c1 holds inf,"),
        (np.where(ROWS, ROWS, -100).ravel(), "r1c3 holds -100,"),
        (object(), "this object is no puzzle"),
        ("\ud800", "no puzzle"),
    ],
    ids=lambda value: str(value)[:20].encode("ascii", "ignore").decode(),
)
def test_bad_input_names_its_cause(form, cause):
    with pytest.raises(nf.Error, match=cause) as raised:
        nf.Puzzle(form)
    assert isinstance(raised.value, ValueError)


def test_a_variant_has_its_rules():
    (puzzle,) = nf.generate(seed=1, size=6, variant="jigsaw,killer")
    (record,) = records("generate --seed 1 --size 6 --variant jigsaw,killer")
    assert (puzzle.size, puzzle.variant, puzzle.cells) == (6, "jigsaw+killer", record["puzzle"])
    assert "".join(str(number) for row in puzzle.regions for number in row) == record["regions"]
    assert [cage["sum"] for cage in puzzle.cages] == [cage["sum"] for cage in record["cages"]]
    assert puzzle.solution.cells == record["solution"]
    assert nf.Puzzle(str(puzzle)) == nf.Puzzle(record) == puzzle != nf.Puzzle(puzzle.rows)


def test_rules_may_be_added_to_an_array():
    (puzzle,) = nf.generate(seed=1, variant="x")
    assert nf.Puzzle(np.array(puzzle), variant="x") == puzzle


def test_marks_are_dropped_with_a_warning_or_kept():
    text = nf.explain(LINE)[30].marks
    with pytest.warns(nf.Note, match="pencil marks dropped"):
        assert nf.Puzzle(text).marks is None
    marked = nf.Puzzle(text, marks=True)
    assert marked.marks == text
    assert str(marked.solution) == SOLUTION
    assert pickle.loads(pickle.dumps(marked)) == marked == eval(repr(marked), vars(nf))
    assert "marks would be lost" in str(nf.convert(marked, shuffle=1)[0])
    nf.write(marked, "own.txt")
    assert nf.read("own.txt", marks=True) == [marked]


def values():
    puzzle = nf.Puzzle(nf.daily("gazette", "2027-01-04")[0], name="Tea")
    saved = nf.read_hunt(DATA / "hunt-v1")
    hunt = dataclasses.replace(saved, dir=pathlib.PurePosixPath("night"), finds=saved.finds[:1])
    hints = nf.hint(LINE), nf.hint(LINE, "...2" + EMPTY[4:])
    return puzzle, nf.solve(EMPTY), nf.rate(LINE), nf.explain("1:easy+4x4:1"), *hints, hunt


def test_values_compare_hash_and_pickle():
    for value in (*values(), nf.book([LINE], title="Tea")):
        again = pickle.loads(pickle.dumps(value))
        assert again == value == copy.deepcopy(value)
        assert hash(again) == hash(value)
    assert len({nf.Puzzle(LINE, name="a"), nf.Puzzle(ROWS), nf.Puzzle(EMPTY)}) == 2
    assert sorted(map(nf.Puzzle, [LINE, EMPTY])) == [nf.Puzzle(EMPTY), nf.Puzzle(LINE)]
    assert pickle.loads(pickle.dumps(nf.Error("why"))).args == ("why",)


def test_a_pickle_of_version_1_opens_whole():
    stored = pickle.loads((DATA / "python-v1" / "values.pickle").read_bytes())
    puzzle, outcome, rating, explanation, hint, wrong, hunt, book = stored
    assert (puzzle.name, str(puzzle.date)) == ("Tea", "2027-01-04")
    assert puzzle == nf.Puzzle(puzzle.id) == nf.daily("gazette", puzzle.date)[0]
    assert (outcome.verdict, hunt) == ("multiple", values()[-1])
    assert rating == dataclasses.replace(nf.rate(LINE), minutes=rating.minutes, stars=None)
    assert explanation[0].text in explanation.html()
    assert (hint.where[:4], wrong.mistakes[0].column) == ("Look", 4)
    assert book.pdf() == nf.book([LINE], title="Tea").pdf()


def test_a_book_that_was_pickled_before_stars_keeps_its_puzzles():
    book = nf.book(sections=[{"minutes": (8, 12)}], seed=7)
    assert pickle.loads(pickle.dumps(book)).puzzles()[0].id == "7:any+takes8-12:1"
    del book.__dict__["_version"]
    assert pickle.loads(pickle.dumps(book)).puzzles()[0].id == "7:any+minutes8-12:1"


def test_a_pickle_of_a_later_version_is_refused():
    restore, (version, stored) = nf.Puzzle(LINE).__reduce__()
    with pytest.raises(nf.Error, match="needs a newer ninefold"):
        restore(version + 1, stored)


def test_a_notebook_draws_a_puzzle_and_a_step():
    assert nf.Puzzle(LINE)._repr_svg_().startswith("<svg")
    assert nf.Puzzle(EMPTY)._repr_svg_() is None
    explanation = nf.explain(nf.Puzzle(LINE, name='"><script>alert(1)</script>'))
    assert explanation[0].technique in explanation[0]._repr_html_()
    assert "<script" not in explanation._repr_html_()
    assert "<script>alert" not in explanation.html()


def test_puzzles_go_into_arrays_and_frames():
    puzzles = nf.generate(seed=1, count=3)
    array = nf.to_array(puzzles)
    assert (array.shape, array.dtype, array.flags.writeable) == ((3, 9, 9), np.uint8, True)
    assert array.tolist() == np.array(puzzles).tolist() == [puzzle.rows for puzzle in puzzles]
    assert nf.convert(pd.DataFrame({"own": puzzles})["own"]) == puzzles
    with pytest.raises(nf.Error, match=r"puzzles\[3\]: it is 4x4, and the first is 9x9"):
        nf.to_array([*puzzles, "1:easy+4x4:1"])
