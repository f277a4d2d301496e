"""Runs the Python of the manual and the READMEs, page by page, in a folder with sample files."""

import doctest
import re

import pytest
from samples import DATA, ROOT

import ninefold as nf


@pytest.mark.parametrize("page", ["README.md", "bindings/python/README.md", "docs/python.md"])
def test_the_examples_work(page):
    nf.write(DATA / "manual" / "puzzles.txt", "puzzles.csv")
    blocks = re.findall(r"```(python|pycon)\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    assert blocks
    names = {}
    for kind, block in blocks:
        if kind == "python":
            exec(block, names)
        else:
            session = doctest.DocTestParser().get_doctest(block, names, page, page, 0)
            assert doctest.DocTestRunner().run(session, clear_globs=False).failed == 0
            names = session.globs


def test_the_manual_has_every_name_and_each_has_a_docstring():
    manual = (ROOT / "docs/python.md").read_text("utf-8")
    assert [name for name in nf.__all__ if not re.search(rf"[`.]{name}\b", manual)] == []
    assert all(getattr(nf, name).__doc__ for name in nf.__all__)
