"""A piece of a puzzle, 4 by 4 cells, as it is printed and written on."""

from random import Random

import cv2
import numpy as np
from glyphs import DIGITS, HEIGHT, LETTERS, SIDE, Font, Mask, bent, blot, stroke, written
from numpy.typing import NDArray

Plane = NDArray[np.float32]
Point = tuple[float, float]

CELLS = 4
CELL = 56
MARGIN = 28
WIDTH = CELLS * CELL + 2 * MARGIN
# A cell's sign is a digit, or one of these.
BLANK, OTHER = 0, 10
# The columns of the labels. Nothing is learnt from one that is UNKNOWN.
SIGN, TURN, HAND, MARKS, RULES = range(5)
UNKNOWN = -1


def middle(column: float, row: float) -> Point:
    return MARGIN + (column + 0.5) * CELL, MARGIN + (row + 0.5) * CELL


def whole(point: Point) -> tuple[int, int]:
    return round(point[0]), round(point[1])


def empty() -> Mask:
    return np.zeros((WIDTH, WIDTH), np.uint8)


def stamp(
    layer: Mask, mask: Mask, at: Point, height: float, wide: float = 1, slant: float = 0
) -> None:
    """Adds a sign whose digits are `height` cells high."""
    scale = height * CELL / HEIGHT
    if scale < 0.5:
        mask = cv2.blur(mask, (3, 3))
    left, top = (min(max(int(value) - SIDE // 2, 0), WIDTH - SIDE) for value in at)
    shape = np.array([[wide, -slant], [slant * 0.3, 1]]) * scale
    shift = np.array([at[0] - left, at[1] - top]) - shape @ [SIDE / 2, SIDE / 2]
    part = layer[top : top + SIDE, left : left + SIDE]
    np.maximum(part, cv2.warpAffine(mask, np.column_stack([shape, shift]), (SIDE, SIDE)), out=part)


class Sheet:
    """`light` is the share of the light that each point gives back."""

    def __init__(self, random: Random, printed: list[Font], hands: list[Font]) -> None:
        self.random, self.printed, self.hands = random, printed, hands
        self.font = random.choice(printed)
        self.light: Plane = np.ones((WIDTH, WIDTH), np.float32)
        self.labels = np.zeros((CELLS, CELLS, 5), np.int8)
        self.labels[:, :, [TURN, HAND]] = UNKNOWN
        self.givens = np.zeros((CELLS, CELLS), bool)
        self.ink = random.uniform(0.4, 0.95)
        self.height = random.triangular(0.33, 0.82, 0.52)
        # How far down the smallest sign that has to be read may be blurred.
        self.smallest = self.height
        self.shade()
        self.draw_lines()
        self.fill()
        self.soil()

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def darken(self, layer: Mask, ink: float) -> None:
        self.light *= 1 - layer * np.float32(ink / 255)

    def area(self, column: int, row: int) -> tuple[slice, slice]:
        left, top = MARGIN + column * CELL, MARGIN + row * CELL
        return slice(top, top + CELL), slice(left, left + CELL)

    def shade(self) -> None:
        if self.chance(0.3):
            share, tint = self.random.uniform(0.1, 0.6), self.random.triangular(0.45, 0.97, 0.9)
            for row, column in np.ndindex(CELLS, CELLS):
                if self.chance(share):
                    self.light[self.area(column, row)] = tint

    def draw_lines(self) -> None:
        """Thin and thick lines, or the gaps between tiles."""
        uniform, randint = self.random.uniform, self.random.randint
        thin, thick = empty(), empty()
        hair, bar = randint(1, 3), randint(2, 8)
        gap = randint(5, 12) if self.chance(0.06) else 0
        for turned in (thin, thick), (thin.T, thick.T):
            first = randint(0, 2)
            for line in range(CELLS + 1):
                at = MARGIN + line * CELL
                if line % 3 == first:
                    turned[1][at - bar // 2 : at - bar // 2 + bar] = 255
                    continue
                for start in range(MARGIN - CELL, WIDTH, CELL):
                    span = slice(max(start + gap, 0), start + CELL - gap)
                    turned[0][at - hair // 2 : at - hair // 2 + hair, span] = 255
        if self.chance(0.08):
            rounding = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * randint(1, 9) + 1,) * 2)
            gaps = cv2.morphologyEx(cv2.dilate(thin | thick, None), cv2.MORPH_CLOSE, rounding)
            self.darken(gaps, uniform(-0.4, 0.6))
        else:
            self.darken(thin, uniform(0.1, 0.95))
            self.darken(thick, uniform(0.4, 0.97))

    def fill(self) -> None:
        """Givens, a player's entries and pencil marks, and a few signs that are none of them."""
        random = self.random
        print_, pen, notes = empty(), empty(), empty()
        wide = random.triangular(0.75, 1.2, 1)
        aside, down = random.gauss(0, 0.02), random.gauss(0, 0.035)
        entries = random.uniform(0.2, 0.9) if self.chance(0.45) else 0
        marked = random.uniform(0.3, 0.9) if self.chance(0.3) else 0
        by_hand, second_font = self.chance(0.72), random.choice([self.font, *self.printed[::40]])
        inverted = []
        cells = list(np.ndindex(CELLS, CELLS))
        random.shuffle(cells)
        for count, (row, column) in enumerate(cells):
            label, digit = self.labels[row, column], random.choice(DIGITS)
            at = middle(column + aside, row + down)
            if count < 3 or self.chance(0.42 - 0.3 * entries):
                stamp(print_, self.font.signs[digit], at, self.height, wide)
                label[[SIGN, TURN, HAND]] = int(digit), 0, 0
                self.givens[row, column] = True
                if count >= 3 and self.chance(0.025):
                    inverted.append(self.area(column, row))
            elif self.chance(0.06):
                stamp(print_, self.other_sign(), at, self.height, wide)
                label[[SIGN, MARKS, RULES]] = OTHER, UNKNOWN, UNKNOWN
            elif self.chance(entries):
                label[[SIGN, TURN, HAND]] = int(digit), 0, by_hand
                if by_hand:
                    self.write(pen, digit, column, row)
                else:
                    stamp(pen, second_font.signs[digit], at, self.height, wide)
                if by_hand and self.chance(marked / 2):
                    self.mark(notes, column, row, by_hand, in_corners=True)
                    label[MARKS] = UNKNOWN
            elif self.chance(marked):
                self.mark(notes, column, row, by_hand, in_corners=False)
                label[MARKS] = 1
        if self.chance(0.25):
            spread = cv2.dilate if self.height < 0.45 or self.chance(0.7) else cv2.erode
            print_ = cv2.addWeighted(print_, 0.4, spread(print_, np.ones((2, 2))), 0.6, 0)
        self.darken(print_, self.ink)
        self.darken(pen, min(self.ink * random.uniform(0.4, 1.3), 0.95))
        self.darken(notes, min(self.ink * random.uniform(0.4, 1.1), 0.95))
        for area in inverted:
            ground = random.uniform(0.15, 0.65)
            self.light[area] = ground + (1 - ground) * print_[area] / 255

    def other_sign(self) -> Mask:
        if self.chance(0.3):
            return blot(self.random)
        if self.chance(0.3):
            return self.font.signs[self.random.choice("234679")][:, ::-1].copy()
        return self.font.signs[self.random.choice(LETTERS)]

    def handwritten(self, digit: str) -> Mask:
        if self.chance(0.3):
            return bent(self.random.choice(self.hands).signs[digit], self.random)
        mask = written(digit, self.random)
        return bent(mask, self.random) if self.chance(0.4) else mask

    def write(self, layer: Mask, digit: str, column: int, row: int) -> None:
        gauss, uniform = self.random.gauss, self.random.uniform
        at = middle(column + gauss(0, 0.06), row + gauss(0, 0.05))
        height = uniform(0.42, 0.85)
        self.smallest = min(self.smallest, height * 0.8)
        stamp(layer, self.handwritten(digit), at, height, uniform(0.65, 1.25), gauss(0.08, 0.17))

    def mark(self, layer: Mask, column: int, row: int, by_hand: bool, in_corners: bool) -> None:
        """Pencil marks: each in its own place, in a row, or in the corners."""
        random = self.random
        digits = sorted(random.sample(DIGITS, random.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 8])))
        height, way = random.uniform(0.13, 0.25), random.random()
        if in_corners or way < 0.15:
            digits = digits[:2] if in_corners else digits
            places = [(x * 0.32, y * 0.31) for y in (-1, 1) for x in (-1, 1, 0)]
        elif way < 0.65:
            step = random.uniform(0.25, 0.32)
            places = [
                ((n % 3 - 1) * step, (n // 3 - 1) * step) for n in (int(d) - 1 for d in digits)
            ]
        else:
            digits = digits[:5]
            step, y = min(height * 0.8, 0.85 / len(digits)), random.choice([0, 0, -0.3, 0.3])
            places = [((n - (len(digits) - 1) / 2) * step, y) for n in range(len(digits))]
        for digit, (x, y) in zip(digits, places, strict=False):
            mask = cv2.dilate(self.handwritten(digit), None) if by_hand else self.font.signs[digit]
            stamp(layer, mask, middle(column + x, row + y), height)

    def soil(self) -> None:
        """The other side of the paper showing through, creases and specks."""
        random, uniform = self.random, self.random.uniform

        def anywhere() -> Point:
            return uniform(0, WIDTH), uniform(0, WIDTH)

        if self.chance(0.35):
            back, height = empty(), uniform(0.15, 0.9)
            for _ in range(int(7 / height)):
                sign = self.font.signs[random.choice(DIGITS + LETTERS)]
                stamp(back, sign[:, ::-1].copy(), anywhere(), height)
            self.darken(cv2.blur(back, (3, 3)), self.ink * uniform(0.03, 0.17))
        if self.chance(0.25):
            crease = empty()
            stroke(crease, np.array([anywhere() for _ in range(random.randint(2, 4))]), 2)
            soft = cv2.GaussianBlur(crease, (0, 0), uniform(1, 3))
            self.darken(soft, self.ink * uniform(0.1, 0.45))
            self.darken(np.roll(soft, 4, (0, 1)), -self.ink * uniform(0, 0.3))
        if self.chance(0.25):
            specks = empty()
            for _ in range(random.randint(1, 8)):
                cv2.circle(specks, whole(anywhere()), random.randint(0, 2), 255, -1, cv2.LINE_AA)
            self.darken(specks, uniform(0.2, 0.9))
