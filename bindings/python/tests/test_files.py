import io
import json
import pathlib
import tempfile
import warnings

import pytest
from samples import DATA, EMPTY, LINE, program, records

import ninefold as nf

FORMS = sorted(path for folder in ("forms", "workbooks") for path in (DATA / folder).iterdir())


@pytest.mark.parametrize("path", FORMS[::4], ids=lambda path: path.name)
def test_a_file_gives_the_puzzles_that_the_program_reads(path):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", nf.Note)
        puzzles = nf.read(path)
        assert puzzles == nf.read(io.BytesIO(path.read_bytes()))
    expected = records(f"convert '{path}'")
    assert [(own.cells, own.name) for own in puzzles] == [
        (r["puzzle"], r["name"]) for r in expected
    ]


def test_an_unreadable_record_keeps_its_place():
    pathlib.Path("own.txt").write_text(f"{LINE}\n{LINE[1:]}\n{LINE}  # Tea\n")
    with pytest.warns(nf.Note, match="own.txt, line 2: the puzzle has 80 cells") as caught:
        first, error, last = nf.read("own.txt")
    assert caught[0].filename == __file__
    assert (first.line, last.line, last.name) == (1, 3, "Tea")
    assert nf.solve_many("own.txt") == nf.solve_many([first, error, last])
    assert nf.solve_many("own.txt")["error"] == [None, str(error), None]
    with pytest.raises(nf.Error, match="line 2"):
        nf.read("own.txt", strict=True)


def test_a_picture_is_read_as_a_file():
    program(f"print {LINE} -o page.png")
    picture = pathlib.Path("page.png")
    assert nf.read(picture) == nf.read(io.BytesIO(picture.read_bytes())) == [nf.Puzzle(LINE)]
    assert nf.rate_many("page.png")["se"] == [nf.rate(LINE).se]


def test_a_file_that_is_no_list_raises():
    with pytest.raises(FileNotFoundError, match=r"missing\.csv"):
        nf.rate_many("missing.csv")
    with pytest.raises(nf.Error, match=r"picture\.png: no classic 9x9 grid"):
        nf.read(DATA / "bad" / "picture.png")
    with pytest.raises(nf.Error, match="it is empty"):
        nf.read(io.StringIO())


def test_batches_cover_a_file():
    puzzles = nf.generate(seed=1, count=1100)
    nf.write(puzzles, "own.csv")
    assert list(nf.read_batches("own.csv", 600)) == [puzzles[:600], puzzles[600:]]


@pytest.mark.parametrize("extension", ["txt", "csv", "json", "sdm", "xml"])
def test_the_extension_tells_the_format(extension):
    nf.write(nf.generate(seed=1, count=2), pathlib.Path(f"new/own.{extension}"))
    program(f"convert 1:medium:1 1:medium:2 -o theirs.{extension}")
    own, theirs = (pathlib.Path(f"{name}.{extension}") for name in ("new/own", "theirs"))
    assert own.read_bytes() == theirs.read_bytes()


def test_an_open_file_takes_text_or_bytes():
    text, data = io.StringIO(), io.BytesIO()
    for target in (text, data):
        nf.write([LINE], target, format="link", player="sudokuwiki")
    expected = program(f"convert {LINE} -f link --player sudokuwiki")
    assert text.getvalue() == data.getvalue().decode() == expected
    for mode in ("w+", "w+b"):
        with tempfile.NamedTemporaryFile(mode) as file:
            nf.write(LINE, file)
            file.seek(0)
            assert nf.read(file) == [nf.Puzzle(LINE)]


def test_a_failed_write_leaves_the_old_file():
    nf.write(LINE, "own.txt")
    with pytest.raises(nf.Error, match=r"puzzles\[1\]: the puzzle has 80 cells"):
        nf.write([EMPTY, LINE[1:]], "own.txt")
    with pytest.raises(nf.Error, match="give a format"):
        nf.write(LINE, "own.pdf")
    assert [path.read_text() for path in pathlib.Path().iterdir()] == [f"{LINE}\n"]


@pytest.mark.parametrize(
    ("keywords", "flags"),
    [
        ({"canonical": True}, "--canonical"),
        ({"dedupe": True, "shuffle": 5}, "--dedupe --shuffle 5"),
        ({"expand": True, "minimise": True}, "--expand --minimise"),
        ({"except_": [LINE]}, f"--except {LINE}"),
    ],
)
def test_conversions_are_those_of_the_program(keywords, flags):
    lines = [*map(str, nf.generate(seed=1, level="hard", count=200)), LINE, LINE[::-1]]
    assert (
        list(map(str, nf.convert(lines, **keywords))) == program(f"convert {flags}", lines).split()
    )


def test_what_cannot_be_converted_is_an_error_in_its_place():
    results = nf.convert([EMPTY, "1:easy+4x4:1", LINE], minimise=True)
    assert list(map(type, results)) == [nf.Error, nf.Error, nf.Puzzle]
    assert nf.canonical(LINE) == nf.canonical(LINE[::-1]) != nf.Puzzle(LINE)
    with pytest.raises(nf.Error, match="canonical is for the classic 9x9 game"):
        nf.canonical("1:easy+4x4:1")


def test_an_encoding_is_named_and_never_guessed():
    path = DATA / "trying/names_windows_1250.csv"
    with pytest.warns(nf.Note, match="UTF-8"):
        assert "è" not in nf.read(path)[0].name
    assert "Kováč" in nf.read(path, encoding="windows-1250")[0].name


def test_a_json_file_is_an_array_and_a_place_gives_a_file_each():
    nf.write([LINE, EMPTY], "all.json")
    assert [row["puzzle"] for row in json.loads(pathlib.Path("all.json").read_text())] == [
        LINE,
        EMPTY,
    ]
    nf.write([LINE, EMPTY], "{n}.sdk")
    assert [str(nf.read(name)[0]) for name in ("1.sdk", "2.sdk")] == [LINE, EMPTY]
