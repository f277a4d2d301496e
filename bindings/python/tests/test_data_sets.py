import gzip
import json

import numpy as np
import pandas as pd
import pytest

import ninefold as nf


@pytest.fixture(scope="module")
def puzzles():
    return nf.generate(seed="set", level="extreme", count=20)


def relatives_of(puzzles):
    return nf.convert(puzzles, expand=True, shuffle="other")


def test_answers_are_marked_in_any_form(puzzles):
    classes = nf.solve_array(puzzles[:3]).copy()
    blank = tuple(np.argwhere(nf.to_array(puzzles[1:2])[0] == 0)[0])
    classes[1][blank] = classes[1][blank] % 9 + 1
    classes[2] = nf.to_array(puzzles[2:3])[0]
    marked = nf.mark(puzzles[:3], classes)
    assert (marked["right"], marked["wrong"]) == ([True, False, False], [0, 1, 0])
    assert marked["blank"] == [0, 0, str(puzzles[2]).count(".")]
    assert marked["level"] == ["extreme"] * 3

    texts = [f"Given {puzzles[0]}\nI find\n{puzzles[0].solution}", "no idea", None, "1" * 81]
    marked = nf.mark([*puzzles[:3], "." * 81], texts, by="se")
    assert marked["right"] == [True, False, False, None]
    assert [error is None for error in marked["error"]] == [True, False, False, False]


@pytest.mark.parametrize("count", [2, 4])
def test_each_puzzle_needs_its_answer(puzzles, count):
    with pytest.raises(nf.Error, match="answers: there are"):
        nf.mark(puzzles[:3], puzzles[:count])


def test_relatives_are_dropped_grouped_and_kept_together(puzzles):
    both = [*puzzles, *relatives_of(puzzles)]
    assert nf.convert(both, dedupe=True, by="twin") == puzzles
    assert nf.convert(puzzles, except_=relatives_of(puzzles[1:]), by="solution") == puzzles[:1]
    assert nf.group(both, by="twin") == [*range(1, 21)] * 2
    parts = nf.split(both, {"train": 80, "test": 20})
    assert parts[:20] == parts[20:]
    assert parts.count("test") == 8
    assert nf.split(both[::-1], "train:80,test:20") == parts[::-1]
    with pytest.raises(nf.Error, match="parts: a split has"):
        nf.split(both, "train")
    with pytest.raises(nf.Error, match=r"puzzles\[1\]"):
        nf.group([puzzles[0], "123"])


def test_techniques_are_counted_as_explained(puzzles):
    rating, steps = nf.rate(puzzles[0], only="techniques,minimal"), nf.explain(puzzles[0])
    assert sum(rating.techniques.values()) == len(steps)
    assert rating.minimal in (True, False)
    singles = sum(step.technique == "Hidden Single in a Box" for step in steps)
    assert rating.techniques["hidden_single_in_a_box"] == singles
    assert hash(rating) == hash(nf.rate(puzzles[0], only="techniques,minimal"))
    assert nf.rate_many(puzzles[:1], only="techniques")["hidden_single_in_a_box"] == [singles]


def test_lists_and_tables_go_to_parquet_and_back(puzzles):
    killer = nf.generate(seed=1, size=6, variant="killer")
    nf.write(puzzles + killer, "list.parquet")
    back = nf.read("list.parquet", strict=True)
    assert back == puzzles + killer
    assert back[0].name == puzzles[0].id
    assert [len(batch) for batch in nf.read_batches("list.parquet", 15)] == [15, 6]

    table = pd.DataFrame(nf.solve_many(puzzles)).assign(again=puzzles)
    nf.write(table, "table.parquet")
    assert list(pd.read_parquet("table.parquet").again) == list(table.puzzle)
    assert nf.solve_many("table.parquet")["solution"] == list(table.solution)

    pd.DataFrame({"quiz": [nf.to_array(puzzles)[0].ravel(), None]}).to_parquet("cells.parquet")
    with pytest.warns(nf.Note, match="cells.parquet, line 2"):
        assert nf.read("cells.parquet")[0] == puzzles[0]


def test_a_name_that_ends_in_gz_is_packed(puzzles):
    nf.write(puzzles, "set.json.gz")
    with gzip.open("set.json.gz") as file:
        assert len(json.load(file)) == 20
    assert nf.read("set.json.gz") == puzzles
