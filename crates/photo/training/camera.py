"""A sheet as a camera or a screen gives it, cut into the tiles that the network takes."""

import cv2
import numpy as np
from numpy.typing import NDArray
from sheet import CELL, CELLS, SIGN, TURN, UNKNOWN, WIDTH, Plane, Sheet, middle

# These are as in `src/tiles.rs`: a tile's side, and that of the cell in it.
TILE, TILE_CELL = 32, 28
# A tile is stored in bytes, with this for the usual ink.
FULL_INK = 80


def photograph(sheet: Sheet, noise: np.random.Generator) -> Plane:
    random, light = sheet.random, sheet.light
    if sheet.chance(0.15):
        side = CELLS + 1
        return cv2.resize(light, (side * random.randint(16, 56),) * 2, interpolation=cv2.INTER_AREA)

    def field(steps: int) -> Plane:
        values = noise.standard_normal((steps, steps), np.float32)
        return cv2.resize(values, (WIDTH, WIDTH), interpolation=cv2.INTER_CUBIC)

    light = light * (1 + field(3) * random.uniform(0, 0.1) + field(24) * random.uniform(0, 0.02))
    if sheet.chance(0.2):
        shadow = np.clip(field(3) * random.uniform(2, 25), 0, 1)
        light *= 1 - shadow * random.uniform(0.15, 0.55)
    blur = sheet.smallest * CELL * random.triangular(0.01, 0.15, 0.05)
    if sheet.chance(0.5):
        light = cv2.GaussianBlur(light, (0, 0), blur * 0.9, sigmaY=blur * random.uniform(0.7, 1.1))
    else:
        # Out of focus, a point becomes a disc, and under a shaking hand a streak.
        lens = np.zeros((25, 25), np.uint8)
        axes = round(blur * 14), round(blur * 14 * random.choice([1, 1, 0.8, 0.3]))
        cv2.ellipse(lens, (96, 96), axes, random.uniform(0, 180), 0, 360, 255, -1, cv2.LINE_AA, 3)
        light = cv2.filter2D(light, -1, lens / lens.sum())
    side = (CELLS + 1) * random.randint(max(int(7 / sheet.smallest), 14), 56)
    light = cv2.resize(light, (side, side), interpolation=cv2.INTER_AREA)
    light += noise.standard_normal(light.shape, np.float32) * random.triangular(0, 0.035, 0.005)
    if sheet.chance(0.5):
        soft = cv2.GaussianBlur(light, (0, 0), random.uniform(0.8, 2.5))
        light += (light - soft) * random.uniform(0.2, 1.2)
    exposed = np.clip(light * random.uniform(70, 250), 0, 255).astype(np.uint8)
    _, file = cv2.imencode(".jpg", exposed, [cv2.IMWRITE_JPEG_QUALITY, random.randint(35, 95)])
    return cv2.imdecode(file, cv2.IMREAD_GRAYSCALE).astype(np.float32) / 255


def cut(sheet: Sheet, picture: Plane) -> Plane:
    """Each cell's darkness beside its own background. The reader's mesh is a little off too."""
    gauss, scale = sheet.random.gauss, len(picture) / WIDTH
    slip = sheet.random.triangular(0, 0.05, 0.015)
    tiles = np.zeros((CELLS * CELLS, TILE, TILE), np.float32)
    for tile, (row, column) in zip(tiles, np.ndindex(CELLS, CELLS), strict=True):
        skew = np.array([[gauss(0, slip) for _ in range(2)] for _ in range(2)])
        shape = (np.eye(2) + skew * 0.8) * scale * CELL / TILE_CELL / 2
        centre = np.array(middle(column + gauss(0, slip), row + gauss(0, slip))) * scale - 0.5
        way = np.column_stack([shape, centre - shape @ [TILE - 0.5, TILE - 0.5]])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        twice = cv2.warpAffine(picture, way, (2 * TILE, 2 * TILE), flags=flags)
        tile[:] = cv2.resize(twice, (TILE, TILE), interpolation=cv2.INTER_AREA)
    ground = np.median(tiles[:, 4:28, 4:28], (1, 2), keepdims=True)
    return np.asarray((ground - tiles) / np.maximum(ground, 0.1))


def examples(sheet: Sheet, noise: np.random.Generator) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
    """The tiles of a sheet and their labels."""
    tiles, labels = cut(sheet, photograph(sheet, noise)), sheet.labels.reshape(CELLS * CELLS, -1)
    peaks = np.quantile(tiles[sheet.givens.ravel(), 7:25, 7:25], 0.97, (1, 2))
    tiles /= np.maximum(np.quantile(peaks, 0.7), 0.05) * sheet.random.uniform(0.85, 1.25)
    for tile, label in zip(tiles, labels, strict=True):
        if sheet.chance(0.17):
            turns = sheet.random.randint(1, 3)
            tile[:] = np.rot90(tile, turns).copy()
            if label[SIGN] > 0:
                label[:] = np.where(np.arange(len(label)) == TURN, label, UNKNOWN)
                label[TURN] = turns if label[TURN] == 0 else UNKNOWN
    return np.clip(np.rint(tiles * FULL_INK), -127, 127).astype(np.int8), labels
