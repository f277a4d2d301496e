import pathlib

import pytest
from samples import DATA, EMPTY, LINE, program

import ninefold as nf


def assert_same_files(paths):
    assert sorted(pathlib.Path("own").iterdir()) == sorted(paths)
    theirs = {path.name: path.read_bytes() for path in pathlib.Path("theirs").iterdir()}
    assert {path.name: path.read_bytes() for path in paths} == theirs


@pytest.mark.parametrize(
    ("keywords", "flags", "name"),
    [
        ({"title": "Winter"}, "--title Winter", "a.pdf"),
        ({"title": "T", "cover": True, "qr": True}, "--title T --cover --qr", "a.pdf"),
        (
            {"title": "T", "cover": {"colour": "teal"}, "copyright": {"year": 2027}},
            "--title T --cover --cover-colour teal --year 2027",
            "a.pdf",
        ),
        (
            {"per_page": 4, "solutions": "separate", "show": "se,minutes", "language": "de"},
            "--per-page 4 --solutions separate --show se,minutes --language de",
            "a.pdf",
        ),
        ({"solutions": "separate", "ids": False}, "--solutions separate --no-ids", "{n}.svg"),
    ],
)
def test_a_book_has_the_bytes_of_the_programs(keywords, flags, name):
    program(f"generate --seed 1 --level hard,easy --count 3 {flags} -o theirs/{name}")
    puzzles = nf.generate(seed=1, level=["hard", "easy"], count=3)
    assert_same_files(nf.book(puzzles, **keywords).save(f"own/{name}"))


def test_sections_make_a_class_set():
    pathlib.Path("names.txt").write_text("Ada\nJán\n", encoding="utf-8")
    program("generate --seed 1 --level easy --clues 36..40 --names names.txt -o theirs/a.pdf")
    book = nf.book(seed=1, sections=[{"level": "easy", "clues": (36, 40)}], pupils="names.txt")
    assert_same_files(book.save("own/a.pdf"))


def test_a_book_file_reads_and_writes():
    file = DATA / "book-v1" / "second.toml"
    program(f"book '{file}' -o theirs/a.pdf")
    assert_same_files(nf.read_book(file).save("own/a.pdf"))
    book = nf.book(seed=1, title="T", sections=[{"size": 6, "count": 2}, {"level": "hard"}])
    pathlib.Path("own.toml").write_text(book.toml())
    assert nf.read_book("own.toml") == book
    assert book.puzzles() == nf.generate(seed=1, size=6, count=2) + nf.generate(
        seed=1, level="hard"
    )
    assert book.pdf().startswith(b"%PDF")


def test_a_missing_file_is_an_error_of_the_system():
    with pytest.raises(FileNotFoundError, match=r"cannot read .*none\.ttf"):
        nf.book(LINE, fonts="none.ttf").pdf()


def test_exceptions_stay_out():
    puzzles = nf.generate(seed=1, count=3)
    assert nf.book(puzzles, except_=puzzles[:2]).puzzles() == puzzles[2:]


@pytest.mark.parametrize(
    ("keywords", "name", "cause"),
    [
        ({}, "a.pdf", "either puzzles or sections"),
        ({"puzzles": []}, "a.pdf", "no puzzle to print"),
        ({"puzzles": [LINE, EMPTY]}, "a.pdf", r"puzzles\[1\]: .*several solutions"),
        ({"puzzles": [LINE, "12"]}, "a.pdf", r"puzzles\[1\]: "),
        ({"puzzles": [LINE, LINE]}, "a.png", "a PNG holds one puzzle"),
        ({"puzzles": LINE}, "a.docx", r"a\.docx is none"),
        ({"puzzles": LINE, "per_page": 3}, "a.pdf", "per_page: .* a page holds: 1, 2, 4 or 6"),
        ({"puzzles": LINE, "cover": {"colour": "mud"}}, "a.pdf", r"cover\.colour: "),
        ({"puzzles": LINE, "title": "T", "kdp": True}, "a.pdf", "24 pages or more"),
        ({"puzzles": LINE, "pupils": 3}, "a.pdf", "needs sections"),
        ({"sections": [{"levl": "easy"}]}, "a.pdf", "unknown field `levl`"),
        ({"sections": [{"seed": 1}], "pupils": 2}, "{n}.png", "a class set has pages"),
    ],
)
def test_what_cannot_be_printed_says_why_and_writes_nothing(keywords, name, cause):
    with pytest.raises(nf.Error, match=cause):
        nf.book(**keywords).save(name)
    assert not list(pathlib.Path().iterdir())


def test_a_book_file_stays_in_its_folder_unless_more_is_allowed():
    pathlib.Path("private.txt").write_text("Private\nwords")
    pathlib.Path("theirs").mkdir()
    keys = "version = 1\ntitle = 'T'\nseed = 1\n[[page]]\nfile = '../private.txt'\n[[section]]"
    pathlib.Path("theirs/b.toml").write_text(keys)
    with pytest.raises(nf.Error, match="allow="):
        nf.read_book("theirs/b.toml").save("b.pdf")
    assert nf.read_book("theirs/b.toml", allow="private.txt").save("b.pdf")


def test_a_cover_of_ones_own_is_not_replaced():
    book = nf.book(LINE, title="T", cover=True)
    assert book.save("a.pdf") == book.save("a.pdf")
    pathlib.Path("a-cover.pdf").write_text("a designer's")
    with pytest.raises(OSError, match=r"a-cover\.pdf"):
        book.save("a.pdf")
    assert pathlib.Path("a-cover.pdf").read_text() == "a designer's"


def test_a_class_list_in_doubt_needs_its_column():
    pathlib.Path("c.csv").write_bytes("Meno;Name;Nom\nKováč;a;b".encode("cp1250"))
    keywords = {"seed": 1, "sections": [{"level": "easy"}], "pupils": "c.csv"}
    with pytest.raises(nf.Error, match="UTF-8"):
        nf.book(**keywords)
    with pytest.raises(nf.Error, match="name_column"):
        nf.book(**keywords, encoding="windows-1250")
    assert "Kováč" in nf.book(**keywords, encoding="windows-1250", name_column=1).toml()


def test_a_publishers_book_has_the_bytes_and_the_list_of_the_programs():
    flags = "--title T --hints --no-dividers --solutions-per-page 4 --replace 2 --list pages.csv"
    program(f"generate --seed 1 --stars 1,2 --count 2 {flags} -o theirs/a.pdf")
    book = nf.book(
        sections=[{"stars": stars, "count": 2} for stars in (1, 2)],
        seed=1,
        title="T",
        hints=True,
        dividers=False,
        solutions_per_page=4,
        replace=2,
    )
    assert_same_files(book.save("own/a.pdf"))
    report = book.report()
    assert report.csv == pathlib.Path("pages.csv").read_text("utf-8")
    assert [row["puzzle"] for row in report.puzzles] == [str(one) for one in book.puzzles()]
    assert str(report).startswith("Pages")
    assert report.pages == report.puzzles[-1]["solution_page"]


@pytest.mark.parametrize("levels", [["easy", "hard"], "easy,hard", {"easy": 1, "hard": 1}])
def test_a_section_takes_several_levels(levels):
    book = nf.book(sections=[{"level": levels}], seed=1)
    assert book.puzzles() == nf.generate(seed=1, level=levels)


def test_groups_get_the_sheets_of_the_program():
    pathlib.Path("4b.csv").write_text("Name,Group\nAda,red\nBob,2\n", encoding="utf-8")
    program("generate --seed 1 --names 4b.csv --groups red:4x4+easy -o theirs/a.pdf")
    book = nf.book(sections=[{}], seed=1, pupils="4b.csv", groups={"red": "4x4+easy"})
    assert_same_files(book.save("own/a.pdf"))
    with pytest.raises(nf.Error, match=r"groups: .*red"):
        nf.book(sections=[{}], seed=1, pupils="4b.csv", group_column="Group")


def test_a_daily_series_gives_the_blocks_and_the_site_of_the_program():
    file = DATA / "series-v2" / "series.toml"
    week = nf.read_book(file).days("2027-01-04", 4)
    program(f"daily {file} --from 2027-01-04 --days 4 -o theirs/{{date}}.svg")
    assert_same_files(week.save("own/{date}.svg"))
    program(f"daily {file} --from 2027-01-04 --days 4 --site site")
    paths = week.save_site("mine")
    assert len(paths) == 4
    assert all(it.read_bytes() == ("site" / it.relative_to("mine")).read_bytes() for it in paths)
    days = nf.daily("gazette", "2027-01-04", days=3, week=[1, 2, "-", 3, 3, 4, 5])
    assert days == week.puzzles()[:2]
