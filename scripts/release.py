#!/usr/bin/env python3
"""Builds one of the downloads into dist/, and runs the golden seeds on what it has built."""

import argparse
import json
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DIST = ROOT / "dist"
PACKAGE = ROOT / "bindings" / "python"
TOOLS = ["maturin==1.17.3"]
# Zig links against an old glibc, so that a build also runs on a cluster's old system.
LINUX_TOOLS = ["cargo-zigbuild", "ziglang"]
OLDEST_GLIBC = "2.17"


def run(*words: str | Path, folder: Path = ROOT) -> str:
    """The output of a command that has to succeed."""
    program = shutil.which(words[0]) or words[0]
    return subprocess.check_output([program, *words[1:]], cwd=folder, encoding="utf-8")


def workspace() -> tuple[str, Path]:
    """The version, and the folder that cargo builds in."""
    facts = json.loads(run("cargo", "metadata", "--no-deps", "--format-version", "1"))
    return facts["packages"][0]["version"], Path(facts["target_directory"])


def new_environment(folder: Path, *packages: str | Path) -> Path:
    """Install packages apart from all others, and return the folder of their commands."""
    venv.create(folder, with_pip=True)
    commands = Path(sysconfig.get_path("scripts", "venv", {"base": str(folder)}))
    run(commands / "python", "-m", "pip", "install", "--disable-pip-version-check", *packages)
    return commands


def install_tools(scratch: Path, target: str) -> None:
    """Put them first on the PATH."""
    commands = new_environment(scratch / "tools", *TOOLS, *(LINUX_TOOLS * ("linux" in target)))
    os.environ["PATH"] = f"{commands}{os.pathsep}{os.environ['PATH']}"


def check_golden_seeds(*command: str | Path) -> None:
    """The command takes ids, and has to print the puzzle of each."""
    files = sorted((ROOT / "tests" / "data").glob("golden*.txt"))
    expected = dict(line.split() for file in files for line in file.read_text().splitlines())
    made = run(*command, *expected).split()
    wrong = [name for name, line in zip(expected, made, strict=True) if expected[name] != line]
    if wrong:
        sys.exit(f"these ids give other puzzles: {' '.join(wrong)}")
    print(f"all {len(expected)} golden seeds hold")


def check_package(scratch: Path, file: Path) -> None:
    """Install a wheel or a source distribution, and try its module and its command."""
    commands = new_environment(scratch / "trial", file)
    script = "import sys, ninefold; print(*ninefold.convert(sys.argv[1:]))"
    check_golden_seeds(commands / "python", "-c", script)
    check_golden_seeds(commands / "ninefold", "convert")


def copy_documents(folder: Path) -> None:
    """What goes with every archive."""
    for file in ROOT.glob("LICENSE-*"):
        shutil.copy(file, folder)


def program(scratch: Path, target: str, runner: list[str]) -> None:
    """The program with its manual, as an archive."""
    version, built = workspace()
    if "linux" in target:
        install_tools(scratch, target)
        run("cargo", "zigbuild", "--locked", "--release", "--target", f"{target}.{OLDEST_GLIBC}")
    else:
        run("cargo", "build", "--locked", "--release", "--target", target)
    is_for_windows = "windows" in target
    name = "ninefold.exe" if is_for_windows else "ninefold"
    folder = scratch / f"ninefold-{version}-{target}"
    for part in ("docs", "ratings"):
        shutil.copytree(ROOT / part, folder / part)
    for file in (built / target / "release" / name, ROOT / "README.md", ROOT / "CHANGELOG.md"):
        shutil.copy(file, folder)
    copy_documents(folder)
    check_golden_seeds(*runner, folder / name, "convert")
    form = "zip" if is_for_windows else "gztar"
    shutil.make_archive(str(DIST / folder.name), form, scratch, folder.name)


def package(scratch: Path, target: str, *how: str) -> None:
    """What maturin makes of the Python package."""
    install_tools(scratch, target)
    run("maturin", *how, "--out", scratch / "made", folder=PACKAGE)
    (file,) = (scratch / "made").iterdir()
    check_package(scratch, file)
    shutil.copy(file, DIST)


def web() -> None:
    """The site in web/dist/, as an archive and as one page."""
    run("npm", "--prefix", "web", "run", "build")
    check_golden_seeds("node", ROOT / "web" / "scripts" / "puzzles.mjs")
    site, (version, _) = ROOT / "web" / "dist", workspace()
    copy_documents(site)
    shutil.make_archive(str(DIST / f"ninefold-{version}-site"), "zip", site)
    shutil.copy(site / "ninefold.html", DIST)


def main() -> None:
    """Build what the arguments name."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["program", "wheel", "sdist", "web"])
    parser.add_argument("--target", default=run("rustc", "--print", "host-tuple").strip())
    parser.add_argument("--runner", default="", help="what runs a program of another target")
    parser.add_argument("--tag", help="refuse to build unless this is v and the version")
    arguments = parser.parse_args()
    target, (version, _) = arguments.target, workspace()
    if arguments.tag not in (None, f"v{version}"):
        sys.exit(f"the tag is {arguments.tag}, but Cargo.toml has version {version}")
    DIST.mkdir(exist_ok=True)
    # The app's profile would inherit it, and give other modules than those that are tested.
    if arguments.what != "web":
        os.environ["CARGO_PROFILE_RELEASE_STRIP"] = "symbols"
    if "msvc" in target:
        # Users need not install Microsoft's runtime.
        os.environ["RUSTFLAGS"] = "-C target-feature=+crt-static"
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        match arguments.what:
            case "program":
                program(scratch, target, shlex.split(arguments.runner))
            case "wheel":
                old_linux = ["--zig", "--compatibility", "manylinux2014"] * ("linux" in target)
                package(
                    scratch,
                    target,
                    "build",
                    "--locked",
                    "--release",
                    "--target",
                    target,
                    *old_linux,
                )
            case "sdist":
                package(scratch, "", "sdist")
            case _:
                web()


if __name__ == "__main__":
    main()
