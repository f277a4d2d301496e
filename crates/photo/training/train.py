"""Trains the network that reads cells, and writes its weights. `docs/photos.md` has the method.

Usage: python train.py FONTS ../src/network.bin
"""

import argparse
from itertools import pairwise
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from camera import FULL_INK, examples
from glyphs import fonts
from rules import add_rules
from sheet import HAND, MARKS, RULES, SIGN, TURN, UNKNOWN, Sheet
from torch import Tensor, nn
from torch.nn import functional

# As in `src/network.rs`: the channels and the stride of each 3x3 convolution, then two full layers.
CONVOLUTIONS = [(16, 1), (32, 2), (48, 2), (48, 1), (64, 2), (64, 1)]
HIDDEN, SIGNS, TURNS = 128, 11, 4
BATCH = 256


def draw(folder: Path, sheets: int, seed: int) -> tuple[Tensor, Tensor]:
    printed, hands = fonts(folder, "print"), fonts(folder, "hand")
    random, noise = Random(seed), np.random.default_rng(seed)
    made = []
    for _ in range(sheets):
        sheet = Sheet(random, printed, hands)
        if sheet.chance(0.17):
            add_rules(sheet)
        made.append(examples(sheet, noise))
    tiles, labels = (torch.from_numpy(np.concatenate(part)) for part in zip(*made, strict=True))
    return tiles[:, None], labels.long()


def network() -> nn.Sequential:
    layers: list[nn.Module] = []
    before = 1
    for channels, stride in CONVOLUTIONS:
        convolution = nn.Conv2d(before, channels, 3, stride, 1, bias=False)
        layers += [convolution, nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        before = channels
    layers += [nn.Conv2d(before, HIDDEN, 4, bias=False), nn.BatchNorm2d(HIDDEN), nn.ReLU()]
    return nn.Sequential(*layers, nn.Conv2d(HIDDEN, SIGNS + TURNS + 3, 1), nn.Flatten())


def loss(said: Tensor, labels: Tensor) -> Tensor:
    signs, turns, flags = said.split([SIGNS, TURNS, 3], 1)
    wanted = labels[:, [HAND, MARKS, RULES]]
    missed = functional.binary_cross_entropy_with_logits(flags, wanted.float(), reduction="none")
    return (
        functional.cross_entropy(signs, labels[:, SIGN], ignore_index=UNKNOWN)
        + 0.3 * functional.cross_entropy(turns, labels[:, TURN], ignore_index=UNKNOWN)
        + (missed * (wanted != UNKNOWN)).mean(0) @ torch.tensor([1.0, 0.3, 0.7])
    )


def train(model: nn.Sequential, tiles: Tensor, labels: Tensor, epochs: int) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    steps = len(tiles) // BATCH
    rate = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, epochs * steps, pct_start=0.1)
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(len(tiles))[: steps * BATCH].view(steps, BATCH):
            strength = torch.empty(BATCH, 1, 1, 1).uniform_(0.85, 1.15) / FULL_INK
            said = model((tiles[batch] * strength).to(memory_format=torch.channels_last))
            error = loss(said, labels[batch])
            optimiser.zero_grad()
            error.backward()
            optimiser.step()
            rate.step()
            total += error.item()
        print(f"epoch {epoch + 1}: loss {total / steps:.4f}", flush=True)


def report(model: nn.Sequential, tiles: Tensor, labels: Tensor) -> None:
    said = torch.cat([model(part / FULL_INK) for part in tiles.split(BATCH)])
    is_right = said[:, :SIGNS].argmax(1) == labels[:, SIGN]
    kinds = {
        "blank": labels[:, SIGN] == 0,
        "print": labels[:, HAND] == 0,
        "hand": labels[:, HAND] == 1,
    }
    for name, chosen in kinds.items():
        print(f"{name}: {is_right[chosen].float().mean():.2%} of unseen cells right")


def weights(model: nn.Sequential) -> bytes:
    """By layer: the scales and the biases as f32, then i8 by row, column, input and output."""
    stored = b""
    for layer, after in pairwise(model):
        if isinstance(layer, nn.Conv2d):
            if isinstance(after, nn.BatchNorm2d):
                layer = nn.utils.fuse_conv_bn_eval(layer, after)
            kernel = layer.weight.permute(2, 3, 1, 0)
            scale = kernel.abs().amax((0, 1, 2)) / 127
            stored += torch.cat([scale, layer.bias]).numpy().astype("<f4").tobytes()
            stored += (kernel / scale).round().to(torch.int8).numpy().tobytes()
    return stored


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="a folder with each package of fonts.txt unpacked")
    parser.add_argument("output", type=Path)
    parser.add_argument("--seed", type=int, default=9)
    parser.add_argument("--sheets", type=int, default=48_000, help="of 16 cells each")
    parser.add_argument("--epochs", type=int, default=4)
    options = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    model = network().to(memory_format=torch.channels_last)
    train(model, *draw(options.fonts, options.sheets, options.seed), options.epochs)
    with torch.no_grad():
        report(model.eval(), *draw(options.fonts, 2000, options.seed + 1))
        options.output.write_bytes(weights(model))


if __name__ == "__main__":
    main()
