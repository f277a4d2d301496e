import pathlib
import shutil
import threading

import pytest
from samples import DATA, EMPTY, LINE, program

import ninefold as nf


def test_a_hunt_is_watched_stopped_and_resumed_to_the_programs_finds():
    seen, stop = [], threading.Event()

    def watch(hunt):
        seen.append(hunt.rounds)
        stop.set()

    first = nf.hunt("own", seed=1, keep=2000, watch=watch, stop=stop)
    assert seen == list(range(1, first.rounds + 1))
    assert nf.read_hunt("own") == first

    rounds = first.rounds + 1
    hunt = nf.hunt("own", rounds=rounds)
    program(f"hunt --dir theirs --seed 1 --rounds {rounds} --keep 2000")
    assert [find.puzzle for find in hunt.finds] == nf.read("own") == nf.read("theirs")
    assert hunt.kept == len(nf.read("theirs/finds.txt"))
    assert hunt.best.score == nf.rate(hunt.best.puzzle).score
    assert str(hunt.best.puzzle) in hunt.report().read_text(encoding="utf-8")


def test_a_failure_in_watch_leaves_the_hunt_saved_and_free():
    with pytest.raises(ZeroDivisionError):
        nf.hunt("own", seed=1, method="dig", watch=lambda _: 1 / 0)
    assert nf.hunt("own", time=0).rounds >= 1


def test_inputs_are_found_and_known_puzzles_are_not():
    inputs = [find.puzzle for find in nf.read_hunt(DATA / "hunt-v1").finds[:2]]
    nf.write(inputs[:1], "known.txt")
    pathlib.Path("empty.txt").touch()
    known = ["known.txt", "empty.txt"]
    hunt = nf.hunt("own", seed=1, method="dig", rounds=1, from_=inputs, known=known)
    assert [find.puzzle for find in hunt.finds if find.origin == "input"] == inputs[1:]


def test_a_merge_skips_what_it_cannot_read():
    shutil.copytree(DATA / "hunt-v1", "old")
    with pytest.warns(nf.Note, match="nowhere holds no hunt"):
        merged = nf.merge_hunts(["old", "nowhere"], "all")
    assert merged.finds == nf.read_hunt("old").finds


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"objective": "fun"}, 'objective: "fun" is not one of score, se, depth'),
        ({"time": -1}, "time: -1 seconds"),
        ({"from_": [EMPTY]}, "from_: there are several solutions"),
        ({"from_": []}, "from_ has no puzzle"),
        ({"known": [LINE, LINE[1:]]}, "known: the puzzle has 80 cells"),
        ({"dir": "old", "objective": "se"}, "was started with objective score"),
    ],
)
def test_a_bad_request_names_its_cause(keywords, cause):
    shutil.copytree(DATA / "hunt-v1", "old")
    with pytest.raises(nf.Error, match=cause):
        nf.hunt(**{"rounds": 1} | keywords)
