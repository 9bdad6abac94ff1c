"""The two networks: their examples, their layers and their losses. src/read/ reads their outputs."""

import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

import numpy as np
import torch
from numpy.typing import NDArray
from PIL import Image
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as binary_loss
from torch.nn.functional import cross_entropy, smooth_l1_loss

from cells import CELL, NOISE, TILE, Figure, paper_cell, screen_cell
from glyphs import Glyphs

Example = tuple[NDArray[np.uint8], NDArray[np.float16]]
WHOLE, VIEW, MAP = 64, 32, 16
TURNS = [0.7, 0.1, 0.1, 0.1]
UNKNOWN = -100


@dataclass
class Network:
    # For each convolution: its channels, kernel, stride and padding.
    layers: list[tuple[int, int, int, int]]
    examples: Callable[[Random, Glyphs], Iterator[Example]]
    loss: Callable[[Tensor, Tensor], Tensor]
    cells: int
    epochs: int

    def build(self) -> nn.Sequential:
        modules: list[nn.Module] = []
        inputs = 1
        for channels, kernel, stride, padding in self.layers:
            modules += [nn.Conv2d(inputs, channels, kernel, stride, padding), nn.BatchNorm2d(channels), nn.ReLU(True)]
            inputs = channels
        return nn.Sequential(*modules[:-2])


def export(model: nn.Sequential) -> bytes:
    """The format that src/read/network.rs reads. Normalisation is folded in, and each weight takes one byte."""
    modules, out = list(model.eval()), b""
    for layer, after in zip(modules, [*modules[1:], None], strict=True):
        if isinstance(layer, nn.Conv2d):
            conv = nn.utils.fuse_conv_bn_eval(layer, after) if isinstance(after, nn.BatchNorm2d) else layer
            assert conv.bias is not None
            out += bytes([conv.out_channels, conv.kernel_size[0], conv.stride[0], int(conv.padding[0])])
            for weights, bias in zip(conv.weight.detach().permute(0, 2, 3, 1), conv.bias.tolist(), strict=True):
                step = max(float(weights.abs().max()) / 127, 1e-12)
                out += struct.pack("<2f", step, bias) + (weights / step).round().to(torch.int8).numpy().tobytes()
    return out


def view(ink: NDArray[np.uint8], x: float, y: float, side: float) -> NDArray[np.uint8]:
    """As `Tile::view` in src/read/tile.rs."""
    side = min(max(round(side), 16), TILE)
    left, top = (min(max(round(middle - side / 2), 0), TILE - side) for middle in (x, y))
    part = Image.fromarray(ink[top : top + side, left : left + side])
    return np.asarray(part.resize((VIEW, VIEW), Image.Resampling.BILINEAR))


def digit_examples(rng: Random, glyphs: Glyphs) -> Iterator[Example]:
    """A whole cell, perhaps turned, and a close look at its digit."""
    cell = paper_cell(rng, glyphs, 0.33, 0.45) if rng.random() < 0.65 else screen_cell(rng, glyphs, 0.45, 0.4, 0.15)
    ink, middle = cell.capture(40), TILE / 2
    figure = cell.large or Figure(0, middle, middle, 0)
    turn = rng.choices(range(4), TURNS)[0]
    place = [(figure.x - middle) / CELL, (figure.y - middle) / CELL, figure.size / CELL]
    labels = [UNKNOWN if turn else figure.digit, cell.written, turn, cell.crossed, *place]
    yield np.rot90(view(ink, middle, middle, WHOLE), turn), np.array(labels, np.float16)
    if cell.large and (cell.on_paper or rng.random() < 0.6):
        x, y = (at + rng.gauss(0, 0.05 * figure.size) for at in (figure.x, figure.y))
        close = view(ink, x, y, figure.size * rng.uniform(1.2, 1.65))
        yield close, np.array([figure.digit, cell.written, UNKNOWN, 0, 0, 0, 0], np.float16)
    if cell.written:
        yield from (bare_digit(rng, glyphs) for _ in range(4))


def bare_digit(rng: Random, glyphs: Glyphs) -> Example:
    """A close look with no cell around it, which is quick to draw. Handwriting needs the most examples."""
    digit, written = rng.randint(1, 9), rng.random() < 0.9
    mask = glyphs.written(rng, digit, rng.random() < 0.15) if written else glyphs.font(rng)[digit]
    size = max(mask.shape)
    side = round(size * rng.uniform(1.2, 1.65))
    page = Image.new("L", (round(side * rng.uniform(0.9, 1.12)), side))
    left, top = (round((page.size[i] - mask.shape[1 - i]) / 2 + rng.gauss(0, 0.05 * size)) for i in range(2))
    page.paste(Image.fromarray((mask * rng.uniform(150, 230)).astype(np.uint8)), (left, top))
    coarse = page.resize((rng.randint(18, 40),) * 2, Image.Resampling.BILINEAR)
    ink = np.asarray(coarse.resize((VIEW, VIEW), Image.Resampling.BILINEAR))
    x, y = rng.randrange(300), rng.randrange(300)
    grainy = np.hypot(ink, NOISE[y : y + VIEW, x : x + VIEW, 0] * rng.uniform(0, 15))
    return grainy.astype(np.uint8), np.array([digit, written, UNKNOWN, 0, 0, 0, 0], np.float16)


def digit_loss(out: Tensor, labels: Tensor) -> Tensor:
    out = out.flatten(1)
    digit, turn = labels[:, 0].long(), labels[:, 2].long()
    filled, whole = (digit > 0).float(), (turn != UNKNOWN).float()
    misplaced = smooth_l1_loss(out[:, 16:19], labels[:, 4:7] * 4, reduction="none", beta=0.1).sum(1)
    return (
        cross_entropy(out[:, :10], digit, label_smoothing=0.002)
        + 0.5 * (binary_loss(out[:, 10], labels[:, 1], reduction="none") * filled).mean()
        # With the odds of each turn added here, the outputs hold the evidence alone.
        + 0.2 * cross_entropy(out[:, 11:15] + torch.tensor(TURNS).log(), turn)
        + 0.7 * (binary_loss(out[:, 15], labels[:, 3], reduction="none") * whole).mean()
        + 0.7 * (misplaced * filled * whole).mean()
    )


def print_examples(rng: Random, glyphs: Glyphs) -> Iterator[Example]:
    """A cell with a map of its small digits, in which 10 is none, and its cage walls."""
    cell = paper_cell(rng, glyphs, 0.2, 0.2) if rng.random() < 0.13 else screen_cell(rng, glyphs, 0.2, 0.72, 0.3)
    edge, stride = (TILE - WHOLE) // 2, WHOLE // MAP
    found = np.full((MAP, MAP), 10, np.float16)
    figures = cell.small + ([cell.large] if cell.large and cell.large.size < 0.36 * CELL and not cell.written else [])
    rows, columns = np.mgrid[:MAP, :MAP] * stride + edge + 0.5
    # Beside a digit's centre, either answer is right.
    for reach in (4.5, 2.6):
        for figure in figures:
            near = (abs(columns - figure.x) < reach) & (abs(rows - figure.y) < reach)
            found[near] = figure.digit if reach < stride else UNKNOWN
    ink = cell.capture(48)[edge:-edge, edge:-edge]
    yield ink, np.concatenate([found.ravel(), np.array(cell.walls, np.float16)])


def print_loss(out: Tensor, labels: Tensor) -> Tensor:
    found = labels[:, :-4].long().view(-1, MAP, MAP)
    near, far, along = slice(2, 4), slice(13, 15), slice(4, 13)
    bands = [out[:, 11, near, along], out[:, 12, along, far], out[:, 13, far, along], out[:, 14, along, near]]
    walls = torch.stack([band.mean((1, 2)) for band in bands], 1)
    return 12 * cross_entropy(out[:, :11], found) + binary_loss(walls, labels[:, -4:])


NETWORKS = {
    "digit": Network(
        [(16, 5, 2, 2), (24, 3, 1, 1), (40, 3, 2, 1), (40, 3, 1, 1), (48, 3, 2, 1), (64, 4, 1, 0), (19, 1, 1, 0)],
        digit_examples,
        digit_loss,
        cells=170_000,
        epochs=5,
    ),
    "print": Network(
        [(16, 5, 2, 2), (32, 3, 2, 1), (32, 3, 1, 1), (40, 3, 1, 1), (15, 1, 1, 0)],
        print_examples,
        print_loss,
        cells=70_000,
        epochs=4,
    ),
}
