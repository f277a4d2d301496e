import numpy as np
import pandas as pd
import pytest
from samples import CLASH, EMPTY, LINE, ROWS, SLOW, SOLUTION, records, rows_of

import ninefold as nf

MIXED = [*map(str, nf.generate(seed=1, level="any", count=300)), EMPTY, CLASH, "4" + LINE[1:]]


def test_one_puzzle_has_its_verdict_and_measures():
    outcome, rating = nf.solve(LINE), nf.rate(LINE, with_="depth")
    assert (outcome.verdict, str(outcome.solution), outcome.reason) == ("unique", SOLUTION, None)
    assert (rating.se, rating.level, rating.depth, rating.bxb) == (7.2, "extreme", 1, None)
    assert nf.rate(LINE, only="level") == nf.Rating(
        puzzle=nf.Puzzle(LINE), clues=26, level="extreme"
    )


def test_an_improper_grid_has_a_verdict_and_no_rating():
    assert (nf.solve(CLASH).verdict, nf.solve(CLASH).solution) == ("invalid", None)
    for ask in (nf.rate, nf.explain, nf.hint, lambda grid: nf.Puzzle(grid).solution):
        with pytest.raises(nf.Error, match="r1c1 and r1c2 are both 7"):
            ask(CLASH)


def test_solutions_are_counted_and_listed():
    small = [[0] * 4] * 4
    assert (nf.solve(small, count=True).count, len(set(nf.solutions(small)))) == (288, 288)
    assert (nf.solve(EMPTY, limit=50).count, nf.solve(EMPTY, limit=50).more) == (50, True)
    assert len(set(nf.solutions(EMPTY, limit=2500))) == 2500
    assert nf.solutions(CLASH) == []
    with pytest.raises(nf.Error, match="count: "):
        nf.solve(EMPTY, count=50)


def without(keys, rows):
    return [{key: value for key, value in row.items() if key not in keys} for row in rows]


def test_tables_are_those_of_the_program():
    solved, expected = (
        rows_of(nf.solve_many(MIXED, limit=9)),
        records("solve --count --limit 9", MIXED, code=1),
    )
    assert without({"error", "guesses"}, solved) == without({"guesses"}, expected)
    rated = rows_of(nf.rate_many(MIXED, with_=["depth", "bxb"], weights="hidden-first"))
    expected = records("rate --with depth,bxb --weights hidden-first", MIXED, code=1)
    assert without({"error"}, rated) == expected
    assert [row["error"] for row in rated] == [row["reason"] for row in solved]


def test_a_bad_row_is_marked_and_loses_no_other():
    table = nf.rate_many([LINE, LINE[1:], None, float("nan"), nf.Error("lost"), ROWS], only="se")
    assert table["se"] == [7.2, None, None, None, None, 7.2]
    assert table["error"][1] == "the puzzle has 80 cells, not 81"
    assert [bool(error) for error in table["error"]] == [False, True, True, True, True, False]
    assert pd.DataFrame(table).se.count() == 2


@pytest.mark.parametrize("shape", [(-1, 81), (-1, 9, 9)])
@pytest.mark.parametrize("dtype", ["uint8", "int64", ">i2", "float32"])
def test_an_array_is_a_batch(shape, dtype):
    array = nf.to_array(MIXED).astype(dtype).reshape(shape)
    assert nf.solve_many(array[::-2])["puzzle"] == MIXED[::-2]
    assert nf.solve_many(array[:0])["puzzle"] == []


@pytest.mark.parametrize("value", [-1, -2, 10, 49, 258, 2.5, np.inf])
def test_a_bad_cell_of_an_array_marks_its_row(value):
    array = np.array([ROWS] * 3, type(value))
    array[1, 0, 2] = value
    table = nf.solve_many(array)
    assert table["solution"] == [SOLUTION, None, SOLUTION]
    assert table["error"][1]


@pytest.mark.parametrize("batch", [np.array(ROWS), np.zeros(81), np.zeros((2, 3, 27)), 5, {}])
def test_what_is_no_batch_is_refused(batch):
    with pytest.raises(nf.Error, match=r"shape|no list of puzzles"):
        nf.solve_many(batch)


def test_a_table_is_a_batch_only_with_a_column_for_each_cell():
    cells = pd.DataFrame(nf.to_array(MIXED).reshape(-1, 81), dtype="Int64").replace(0, pd.NA)
    assert nf.solve_many(cells)["puzzle"] == MIXED
    for table in ({"quizzes": [None], "solutions": [SOLUTION]}, nf.rate_many([LINE])):
        with pytest.raises(nf.Error, match="give its column"):
            nf.solve_many(pd.DataFrame(table))


def test_solutions_come_as_an_array_with_blank_rows_for_bad_ones():
    batch = [None, *MIXED, LINE, "12"]
    expected = [solution or EMPTY for solution in nf.solve_many(batch)["solution"]]
    assert nf.solve_array(batch).tolist() == nf.to_array(expected).tolist()
    assert nf.solve_array([[0] * 16]).tolist() == [[[0] * 4] * 4]
    with pytest.raises(nf.Error, match=r"puzzles\[2\]: it is 4x4, and the first is 9x9"):
        nf.solve_array([None, LINE, "1:easy+4x4:1"])


def test_any_iterable_is_a_batch_and_keeps_its_order():
    lines = MIXED[:300] * 500
    assert nf.solve_many(iter(lines))["puzzle"] == lines
    assert nf.solve_many(pd.Series(MIXED, dtype="string"))["puzzle"] == MIXED
    assert nf.solve_many(np.array(MIXED))["puzzle"] == MIXED


def test_other_kinds_have_a_level_and_a_score_and_ids_are_names():
    (row,) = rows_of(nf.rate_many(nf.generate(seed=1, variant="killer", level="hard")))
    assert (row["name"], row["level"], row["se"]) == ("1:hard+killer:1", "hard", None)
    assert nf.rate(row["puzzle"]).score == row["score"] > 1


def test_a_time_limit_gives_a_lower_bound():
    rating = nf.rate(SLOW, only="se", max_time=0.001)
    assert rating.se is None
    assert rating.se_at_least < 11.9
    with pytest.raises(nf.Error, match='max_time: "soon" is not a time'):
        nf.rate(LINE, max_time="soon")
