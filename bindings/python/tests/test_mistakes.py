import inspect

import pytest
from samples import LINE, SOLUTION

import ninefold as nf

# What each function needs besides the argument that is spoilt.
CALLS = {
    nf.Puzzle: {"puzzle": LINE},
    nf.book: {"seed": 1, "sections": [{"count": 1}]},
    nf.canonical: {"puzzle": LINE},
    nf.convert: {"puzzles": [LINE]},
    nf.daily: {"seed": 1},
    nf.explain: {"puzzle": LINE},
    nf.generate: {"seed": 1},
    nf.group: {"puzzles": [LINE]},
    nf.hint: {"puzzle": LINE},
    nf.hunt: {"rounds": 1},
    nf.mark: {"puzzles": [LINE], "answers": [SOLUTION]},
    nf.merge_hunts: {"folders": ["hunt"]},
    nf.practise: {"technique": "x-wing"},
    nf.rate: {"puzzle": LINE},
    nf.rate_many: {"puzzles": [LINE]},
    nf.read: {"source": "list.txt"},
    nf.read_book: {"path": "book.toml"},
    nf.read_hunt: {},
    nf.solutions: {"puzzle": LINE},
    nf.solve: {"puzzle": LINE},
    nf.solve_array: {"puzzles": [LINE]},
    nf.solve_many: {"puzzles": [LINE]},
    nf.split: {"puzzles": [LINE], "parts": "a:1,b:1"},
    nf.to_array: {"puzzles": [LINE]},
    nf.write: {"puzzles": [LINE], "target": "out.txt"},
}
# Any value is true or false, and the columns count only with a class list.
LENIENT = {"all", "to_digit", "strict", "name_column", "group_column"}


def finished(result):
    return result.pdf() if isinstance(result, nf.Book) else result


@pytest.mark.parametrize("function", CALLS, ids=lambda function: function.__name__)
def test_a_wrong_argument_is_named(function, tmp_path):
    (tmp_path / "list.txt").write_text(LINE)
    (tmp_path / "book.toml").write_text(nf.book(**CALLS[nf.book]).toml())
    unnamed = {}
    for name in inspect.signature(function).parameters.keys() - LENIENT:
        with pytest.raises((nf.Error, TypeError)) as raised:
            finished(function(**CALLS[function] | {name: object()}))
        said = " ".join([str(raised.value), *getattr(raised.value, "__notes__", [])])
        if name not in said:
            unnamed[name] = said
    assert not unnamed


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: nf.explain(LINE, techniques="hunch"), "techniques"),
        (lambda: nf.generate(se=-3.5), "se"),
        (lambda: nf.Puzzle(LINE, variant="hunch"), "variant"),
        (lambda: nf.Puzzle(LINE).text("hunch"), "format"),
        (lambda: nf.explain(LINE).save(7), "path"),
        (lambda: nf.book(sections={"count": 1}), "sections"),
        (lambda: nf.book([LINE], encoding="hunch").pdf(), "encoding"),
    ],
)
def test_a_wrong_value_is_named(call, name):
    with pytest.raises(nf.Error, match=f"^{name}: "):
        call()
