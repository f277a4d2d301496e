"""Fails if modules of one crate use each other in a circle.

Two modules are compared where their paths part, so a folder counts as one towards its neighbours. A
module may use the one that holds it. Tests may use anything.
"""

import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

Module = tuple[str, ...]

# A field of a document may hold a whole text, so the reader's grammar is recursive.
RECURSIVE = {(("read", "trees"), ("read", "text"))}


def sources(root: Path) -> dict[Module, str]:
    """The code of each module, without comments and tests."""
    found = {}
    for file in root.rglob("*.rs"):
        parts = file.relative_to(root).with_suffix("").parts
        code = re.sub(r"//.*", "", file.read_text()).split("#[cfg(test)]\nmod tests {")[0]
        if not any("tests" in part for part in parts):
            found[parts[:-1] if parts[-1] in ("mod", "lib") else parts] = code
    return found


def paths(code: str) -> Iterator[Module]:
    """Every path in the code, with the braces of imports written out."""
    for tree in re.findall(r"\buse ([^;]*);", code):
        while group := re.search(r"([\w:]*)\{([^{}]*)\}", tree):
            names = ",".join(group[1] + name.strip() for name in group[2].split(","))
            tree = tree.replace(group[0], names)
        yield from (tuple(path.split()[0].split("::")) for path in tree.split(",") if path.strip())
    for path in re.findall(r"\b(?:crate|super)::[\w:]+", re.sub(r"\buse [^;]*;", "", code)):
        yield tuple(path.split("::"))


def uses(modules: dict[Module, str]) -> dict[Module, set[Module]]:
    """For each module, those beside it that it uses."""
    imported = {
        (*module, path[-1]): module + path
        for module, code in modules.items()
        for path in paths(code)
        if (*module, path[0]) in modules
    }

    def home(path: Module) -> Module:
        known = max(n for n in range(len(path) + 1) if path[:n] in modules)
        return home(imported[path[: known + 1]]) if path[: known + 1] in imported else path[:known]

    graph: dict[Module, set[Module]] = {}
    for module, code in modules.items():
        for path in paths(code):
            if ups := path.count("super"):
                used = home(module[:-ups] + path[ups:])
            else:
                used = home(path[1:]) if path[0] == "crate" else module
            parting = next(
                (n for n, (a, b) in enumerate(zip(module, used, strict=False), 1) if a != b), 0
            )
            if parting and (module[:parting], used[:parting]) not in RECURSIVE:
                graph.setdefault(module[:parting], set()).add(used[:parting])
    return graph


for crate in sys.argv[1:]:
    try:
        graphlib.TopologicalSorter(uses(sources(Path(crate)))).prepare()
    except graphlib.CycleError as error:
        sys.exit(f"{crate} has a circle: " + " <- ".join("::".join(name) for name in error.args[1]))
