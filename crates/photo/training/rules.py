"""What other rules draw on a sheet: cages, lines, circles, and signs between cells."""

from itertools import pairwise

import cv2
import numpy as np
from glyphs import DIGITS, Mask
from sheet import CELL, CELLS, MARGIN, MARKS, RULES, UNKNOWN, Sheet, empty, middle, stamp, whole

SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
CORNERS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]


def path(sheet: Sheet, steps: list[tuple[int, int]]) -> list[tuple[int, int]]:
    random = sheet.random
    cells = [(random.randrange(CELLS), random.randrange(CELLS))]
    for x, y in random.choices(steps, k=random.randint(2, 6)):
        cell = cells[-1][0] + x, cells[-1][1] + y
        if cell not in cells and min(cell) >= 0 and max(cell) < CELLS:
            cells.append(cell)
    return cells


def cages(sheet: Sheet, layer: Mask) -> float:
    random = sheet.random
    inset, dash, taken = random.randint(4, 8), random.randint(2, 6), set[tuple[int, int]]()
    y, x = np.indices(layer.shape)
    dashes = ((x + y) // dash % 2 == 0) | sheet.chance(0.15)
    for cells in (path(sheet, SIDES) for _ in range(5)):
        if taken.isdisjoint(cells):
            taken.update(cells)
            inside = empty()
            for cell in cells:
                inside[sheet.area(*cell)] = 255
            inside = cv2.erode(inside, np.ones((2 * inset + 1,) * 2))
            layer |= (inside - cv2.erode(inside, None, iterations=random.randint(1, 2))) * dashes
            row, column = min((row, column) for column, row in cells)
            for place, digit in enumerate(random.choices(DIGITS, k=random.randint(1, 2))):
                at = middle(column - 0.33 + 0.13 * place, row - 0.3)
                stamp(layer, sheet.font.signs[digit], at, 0.17)
    return random.uniform(0.6, 1)


def lines(sheet: Sheet, layer: Mask) -> float:
    """Thermometers, arrows, whispers and the like."""
    random = sheet.random
    pen = random.choice([1, 2, 3, 5, 9, 14, 18])
    for cells in (path(sheet, SIDES + CORNERS) for _ in range(2)):
        points = [whole(middle(*cell)) for cell in cells]
        for start, end in pairwise(points):
            cv2.line(layer, start, end, 255, pen, cv2.LINE_AA)
        if sheet.chance(0.6):
            radius = random.randint(19, 24)
            cv2.circle(layer, points[0], radius, 0, -1)
            cv2.circle(layer, points[0], radius, 255, -1 if pen > 5 else min(pen, 3), cv2.LINE_AA)
    return random.uniform(0.2, 0.45) if pen > 3 else random.uniform(0.45, 0.9)


def diagonals(sheet: Sheet, layer: Mask) -> float:
    pen, last = sheet.random.randint(1, 4), len(layer) - 1
    cv2.line(layer, (0, 0), (last, last), 255, pen, cv2.LINE_AA)
    cv2.line(layer, (0, last), (last, 0), 255, pen, cv2.LINE_AA)
    if sheet.chance(0.3):
        layer[np.arange(len(layer)) // 5 % 2 == 0] = 0
    return sheet.random.uniform(0.3, 0.9)


def between(sheet: Sheet, layer: Mask) -> float:
    """Dots, letters and wedges on the line between two cells, and circles where four meet."""
    random = sheet.random
    kind, radius = random.choice(["dot", "dot", "XV", "<>", "corner"]), random.randint(5, 9)
    for _ in range(random.randint(3, 8)):
        x, y = (0.5, 0.5) if kind == "corner" else random.choice([(0.5, 0), (0, 0.5)])
        at = middle(random.randrange(CELLS - 1) + x, random.randrange(CELLS - 1) + y)
        size = 2 * radius if kind == "corner" else radius
        if kind != "<>":
            cv2.circle(sheet.light, whole(at), size, 1, -1)
        if kind in ("dot", "corner"):
            pen = -1 if kind == "dot" and sheet.chance(0.5) else random.randint(1, 2)
            cv2.circle(layer, whole(at), size, 255, pen, cv2.LINE_AA)
        else:
            sign = sheet.font.signs[random.choice(kind)]
            stamp(layer, sign.T.copy() if kind == "<>" and y else sign, at, radius / 26)
    return random.uniform(0.7, 1)


def parities(sheet: Sheet, layer: Mask) -> float:
    """Grey circles and squares within cells."""
    radius = sheet.random.randint(17, 22)
    for _ in range(4):
        x, y = whole(middle(sheet.random.randrange(CELLS), sheet.random.randrange(CELLS)))
        cv2.circle(layer, (x, y), radius, 255, -1, cv2.LINE_AA)
        if sheet.chance(0.5):
            layer[y - radius : y + radius, x - radius : x + radius] = 255
    return sheet.random.uniform(0.17, 0.4)


def add_rules(sheet: Sheet) -> None:
    layer = empty()
    draw = sheet.random.choice([cages, cages, lines, lines, diagonals, between, between, parities])
    sheet.darken(layer, draw(sheet, layer) * max(sheet.ink, 0.7))
    sheet.smallest = min(sheet.smallest, 0.3)
    for row, column in np.ndindex(CELLS, CELLS):
        left, top = MARGIN + column * CELL, MARGIN + row * CELL
        inked = layer[top - 3 : top + CELL + 3, left - 3 : left + CELL + 3].sum() / 255
        if inked > 0:
            sheet.labels[row, column, [MARKS, RULES]] = UNKNOWN, 1 if inked > 35 else UNKNOWN
