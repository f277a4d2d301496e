"""What the tests share. The program that the wheel installs is what the functions are held to."""

import json
import pathlib
import shlex
import subprocess
import sysconfig

ROOT = pathlib.Path(__file__).parents[3]
DATA = ROOT / "tests" / "data"
PROGRAM = pathlib.Path(sysconfig.get_path("scripts")) / "ninefold"

LINE = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43"
SOLUTION = "238495716514876392976231584392184657685927431741563928427319865853642179169758243"
ROWS = [[int(cell) for cell in LINE.replace(".", "0")[at : at + 9]] for at in range(0, 81, 9)]
EMPTY = "." * 81
CLASH = "77" + "." * 79
# Tarek's Golden Nugget, which takes seconds to rate.
SLOW = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7....."


def program(command, lines=(), code=0):
    words, text = [PROGRAM, *shlex.split(command)], "".join(f"{line}\n" for line in lines)
    done = subprocess.run(words, input=text, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == code, done.stderr
    return done.stdout


def records(command, lines=(), code=0):
    return list(map(json.loads, program(f"{command} --format json", lines, code).splitlines()))


def rows_of(table):
    return [dict(zip(table, row, strict=True)) for row in zip(*table.values(), strict=True)]
