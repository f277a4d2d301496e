"""Signs as masks from 0 to 255: from fonts, and as strokes of a pen."""

import re
from dataclasses import dataclass
from pathlib import Path
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Mask = NDArray[np.uint8]

SIDE = 80
# The height of a digit on its mask.
HEIGHT = 44
DIGITS = "123456789"
# Signs that no digit resembles.
LETTERS = "ACDEFHKMNPRUVWXYaehkmnwx#%&+"

# Ways to write each digit: strokes through points xy, from 00 at the top left to 99.
# A stroke is smooth, and `/` starts the next.
WAYS = {
    "1": ["50 59", "60 49", "23 60/60 59", "15 60/60 69", "32 50/50 59/29 89"],
    "2": [
        "22 40 71 64 19/19 89",
        "22 50 72 57 29 18 37 69 99",
        "21 60 73 28/28 98",
        "20 80/80 19/19 89",
    ],
    "3": ["21 50 72 44/44 76 68 49 18", "20 80/80 44/44 76 68 39 18", "20 61 63 34/34 75 78 29"],
    "4": ["30 15/15 85/62 69", "60 16/16 96/60 69", "20 24 45 74/70 79", "40 16 46 85/64 59"],
    "5": ["80 30/30 24/24 54 76 68 49 18", "31 34/34 65 77 49 28/31 90", "80 41 33 65 68 39 18"],
    "6": ["70 32 26 39 68 76 55 27", "60 34 28 49 77 65 36", "71 50 23 27 49 78 76 55 26"],
    "7": ["10 80/80 39", "10 80/80 49/25 85", "22 20/20 80/80 55 49", "11 40 70/70 59/35 84"],
    "8": ["71 50 22 54 77 59 27 54 71", "50 22 44 72 50/44 27 49 77 44", "80 40 32 66 59 28 45 81"],
    "9": ["71 40 22 34 63 71/71 69", "71 40 22 44 72/71 76 59 28", "70 31 23 44 71/70 49"],
}


@dataclass
class Font:
    """The masks of a font's signs, each in the middle of its square."""

    signs: dict[str, Mask]

    @staticmethod
    def load(path: Path) -> "Font":
        _, top, _, bottom = ImageFont.truetype(path, 200).getbbox("8", anchor="ls")
        scale = HEIGHT / (bottom - top)
        font = ImageFont.truetype(path, 200 * scale)

        def mask(sign: str) -> Mask:
            image = Image.new("L", (SIDE, SIDE))
            at = (SIDE / 2, (SIDE + HEIGHT) / 2 - bottom * scale)
            ImageDraw.Draw(image).text(at, sign, 255, font, anchor="ms")
            return np.asarray(image)

        return Font({sign: mask(sign) for sign in DIGITS + LETTERS + "0<>"})


def fonts(folder: Path, kind: str) -> list[Font]:
    """Those of a kind in `fonts.txt`, from a folder with each package unpacked under its name."""
    found = []
    for line in Path(__file__).with_name("fonts.txt").read_text().splitlines():
        if line.startswith(kind):
            _, package, pattern = line.split(" ", 2)
            files = {path.stem: path for path in sorted((folder / package).rglob("*.[ot]tf"))}
            chosen = [path for path in files.values() if re.search(pattern, path.name)]
            if not chosen:
                raise FileNotFoundError(f"{folder / package} has no font like {pattern}")
            found += [Font.load(path) for path in chosen]
    return found


def curve(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """A Catmull-Rom spline through the points."""
    p = np.vstack([points[:1], points, points[-1:]])[:, None]
    a, b, c, d = p[:-3], p[1:-2], p[2:-1], p[3:]
    t = np.linspace(0, 1, 6)[None, :, None]
    spline = b + (c - a) * t / 2 + (a - 2.5 * b + 2 * c - d / 2) * t**2
    return np.reshape(spline + (1.5 * (b - c) + (d - a) / 2) * t**3, (-1, 2))


def stroke(mask: Mask, points: NDArray[np.float64], pen: int) -> None:
    cv2.polylines(mask, [(curve(points) * 8).astype(np.int32)], False, 255, pen, cv2.LINE_AA, 3)


def written(digit: str, random: Random) -> Mask:
    """A digit as an unsteady hand writes it."""
    mask = np.zeros((SIDE, SIDE), np.uint8)
    pen, shake = random.choice([2, 2, 3, 3, 4, 5, 6]), random.uniform(0.15, 0.6)
    moved: dict[str, list[float]] = {}
    for path in random.choice(WAYS[digit]).split("/"):
        for point in path.split():
            moved.setdefault(point, [int(at) + random.gauss(0, shake) for at in point])
        points = np.array([moved[point] for point in path.split()])
        points += [random.gauss(0, 0.15), random.gauss(0, 0.15)]
        stroke(mask, (points - [4.8, 4.5]) * HEIGHT / 9 + SIDE / 2, pen)
    return mask


def bent(mask: Mask, random: Random) -> Mask:
    """A sign with wavering strokes."""

    def shifts() -> NDArray[np.float32]:
        coarse = np.array([[random.gauss(0, 2.2) for _ in range(6)] for _ in range(6)], np.float32)
        return cv2.resize(coarse, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)

    y, x = np.indices(mask.shape, np.float32)
    return cv2.remap(mask, x + shifts(), y + shifts(), cv2.INTER_LINEAR)


def blot(random: Random) -> Mask:
    """What may hide a digit, or stand in its place: a scribble or a solid shape."""
    mask = np.zeros((SIDE, SIDE), np.uint8)
    if random.random() < 0.5:
        count = random.randint(9, 22)
        points = np.array([[random.uniform(18, 62), random.uniform(16, 64)] for _ in range(count)])
        stroke(mask, points, random.randint(2, 5))
    else:
        turns = np.linspace(0, 2 * np.pi, random.choice([4, 5, 6, 11, 21]))[1:] + random.random()
        reach = np.resize([24, random.choice([24, 11])], len(turns))
        points = np.stack([np.cos(turns) * reach, np.sin(turns) * reach], 1) + SIDE / 2
        cv2.fillPoly(mask, [points.astype(np.int32)], 255, cv2.LINE_AA)
    return mask
