"""Draws single cells as papers and apps show them, with what a reader should see in each."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from glyphs import Font, Glyphs, Plane

# As in src/read/tile.rs: a tile is a cell with a margin.
CELL, MARGIN = 56, 12
TILE = CELL + 2 * MARGIN
NOISE = np.random.default_rng(0).standard_normal((400, 400, 3), np.float32)
RAMP = np.linspace(-1, 1, TILE, dtype=np.float32)


@dataclass
class Figure:
    """A digit, with its centre and its longer side in the tile's pixels."""

    digit: int
    x: float
    y: float
    size: float


class Cell:
    """A tile being drawn. Places are in cells, from the cell's top left corner."""

    def __init__(self, rng: Random, glyphs: Glyphs, on_paper: bool) -> None:
        self.rng, self.glyphs, self.on_paper = rng, glyphs, on_paper
        self.large: Figure | None = None
        self.small: list[Figure] = []
        self.walls = [False] * 4
        self.written = self.crossed = False
        self.strongest = 0.0
        self.font = glyphs.font(rng)
        self.dark = not on_paper and rng.random() < 0.3
        level = rng.uniform(70, 240) if on_paper else rng.uniform(0, 80) if self.dark else rng.uniform(190, 275)
        self.ground = self.tint(np.full(3, level, np.float32), rng.choice([0, 8, 25]))
        self.pixels = np.tile(self.ground, (TILE, TILE, 1))
        slip = 2.0 if on_paper else 1.3
        self.origin = [MARGIN + rng.gauss(0, slip) for _ in "xy"]
        self.scale = CELL * rng.uniform(0.96, 1.04)

    def tint(self, colour: Plane, spread: float) -> Plane:
        return np.clip(colour + np.array([self.rng.gauss(0, spread) for _ in "rgb"], np.float32), 0, 255)

    def ink(self, least: float, most: float = 1) -> Plane:
        """A colour that lies this share of the way from the ground to its opposite."""
        opposite = np.full(3, 255 * self.dark, np.float32)
        if self.rng.random() < 0.35:
            channel = self.rng.randrange(3)
            opposite[channel] = self.ground[channel]
        return self.ground + (opposite - self.ground) * self.rng.uniform(least, most)

    def at(self, x: float, y: float) -> tuple[float, float]:
        return self.origin[0] + x * self.scale, self.origin[1] + y * self.scale

    def paint(self, mask: Plane, left: int, top: int, colour: Plane) -> None:
        x, y = max(left, 0), max(top, 0)
        mask = mask[y - top : max(TILE - top, 0), x - left : max(TILE - left, 0), None]
        under = self.pixels[y : y + mask.shape[0], x : x + mask.shape[1]]
        under += (colour - under) * mask

    def box(self, left: float, top: float, right: float, bottom: float, colour: Plane) -> None:
        (x0, y0), (x1, y1) = self.at(left, top), self.at(right, bottom)

        def cover(start: float, end: float) -> Plane:
            pixels = np.arange(start // 1, end, dtype=np.float32)
            return np.asarray(np.minimum(pixels + 1, end) - np.maximum(pixels, start), np.float32)

        self.paint(np.outer(cover(y0, y1), cover(x0, x1)), int(x0 // 1), int(y0 // 1), colour)

    def strokes(self, strokes: list[list[tuple[float, float]]], width: float, colour: Plane) -> None:
        mask = np.zeros((2 * TILE, 2 * TILE), np.uint8)
        lines = [(np.array([self.at(*point) for point in stroke]) * 2).astype(np.int32) for stroke in strokes]
        cv2.polylines(mask, lines, False, (255,), max(1, round(2 * width * CELL)))
        self.paint(cv2.resize(mask, (TILE, TILE)).astype(np.float32) / 255, 0, 0, colour)

    def disc(self, x: float, y: float, width: float, colour: Plane) -> None:
        self.strokes([[(x, y), (x, y)]], width, colour)

    def glyph(self, digit: int, mask: Plane, x: float, y: float, size: float, colour: Plane) -> Figure:
        zoom = size * self.scale / max(mask.shape)
        width = max(2, round(mask.shape[1] * zoom * self.rng.uniform(0.88, 1.1)))
        height = max(2, round(mask.shape[0] * zoom))
        x, y = self.at(x, y)
        left, top = round(x - width / 2), round(y - height / 2)
        small = np.asarray(cv2.resize(mask, (width, height), interpolation=cv2.INTER_AREA), np.float32)
        self.paint(small, left, top, colour)
        self.strongest = max(self.strongest, float(np.linalg.norm(colour - self.ground)))
        return Figure(digit, left + width / 2, top + height / 2, max(width, height))

    def surroundings(self) -> None:
        """Neighbours, highlights and grid lines."""
        rng = self.rng
        for x, y in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
            if rng.random() < (0.04 if self.on_paper else 0.2):
                self.box(x, y, x + 1, y + 1, self.ink(0.05, rng.choice([0.3, 0.3, 1])))
            if rng.random() < 0.2:
                digit, near = rng.randint(1, 9), rng.uniform(0.67, 0.8)
                along = rng.uniform(-0.35, 0.35)
                place = 0.5 + x * near + y * along, 0.5 + y * near + x * along
                self.glyph(digit, self.font[digit], *place, rng.uniform(0.15, 0.25), self.ink(0.4))
        self.strongest = 0
        style, thin, thick = rng.random(), self.ink(0.08, 0.8), self.ink(0.3)
        if not self.on_paper and style < 0.15:
            self.frame(0, rng.uniform(0.04, 0.2), self.tint(self.ground, 25))
        elif style < 0.95:
            width = rng.uniform(0.01, 0.045)
            for side in range(4):
                heavy = rng.random() < 0.33
                half = (rng.uniform(width, 0.13) if heavy else width) / 2
                if not heavy and style > 0.91:
                    self.strokes(dashes(rng, side, 0, 0, 1), width, thin)
                elif self.on_paper:
                    ends = [on_side(side, along, rng.gauss(0, 0.02)) for along in (-0.3, 1.3)]
                    self.strokes([ends], 2 * half, thick if heavy else thin)
                else:
                    across, down = on_side(side, 0.5, rng.gauss(0, 0.01))
                    dx, dy = (half, 0.8) if side % 2 else (0.8, half)
                    self.box(across - dx, down - dy, across + dx, down + dy, thick if heavy else thin)
        if not self.on_paper and rng.random() < 0.06:
            self.frame(rng.uniform(0.02, 0.08), rng.uniform(0.03, 0.09), self.ink(0.3))
        elif not self.on_paper and rng.random() < 0.05:
            self.disc(0.5, 0.5, rng.uniform(0.8, 0.98), self.ink(0.1, 0.4))

    def frame(self, inset: float, width: float, colour: Plane) -> None:
        bevel = self.rng.choice([0, 0.05, 0.1])
        ring = [on_side(side, along, inset) for side in range(4) for along in (inset + bevel, 1 - inset - bevel)]
        self.strokes([ring + ring[:1]], width, colour)

    def cage(self) -> None:
        """The walls of a killer's cage, which run inside the cell, and perhaps its sum."""
        rng = self.rng
        inset, width, colour = rng.uniform(0.05, 0.14), rng.uniform(0.01, 0.035), self.ink(0.2)
        self.walls = [rng.random() < 0.6 for _ in range(4)]
        has_sum = self.walls[0] and self.walls[3] and rng.random() < 0.85
        solid = rng.random() < 0.12 and not all(self.walls)
        lines = []
        for side in range(4):
            start = inset if self.walls[side - 1] else -0.2
            end = 1 - inset if self.walls[(side + 1) % 4] else 1.2
            if self.walls[side] and solid:
                lines += [[on_side(side, along, depth) for along in (start, end)] for depth in (inset, -inset)]
            elif self.walls[side]:
                lines += dashes(rng, side, inset, start, end)
                lines += dashes(rng, side, -inset, 0, 1) if rng.random() < 0.75 else []
            elif not self.walls[side - 1] and rng.random() < 0.5:
                lines.append([on_side(side, -0.1, inset), on_side(side, inset, inset), on_side(side, inset, -0.1)])
        self.strokes(lines, width, colour)
        if has_sum:
            size, left, top = rng.uniform(0.14, 0.26), rng.uniform(0.03, 0.13), rng.uniform(0.03, 0.13)
            digits = [int(digit) for digit in str(rng.choice([rng.randint(1, 45), rng.randint(3, 20), 10, 20, 30]))]
            pitch = size * self.font[0].shape[1] / self.font[0].shape[0] * rng.uniform(1.08, 1.3)
            if rng.random() < 0.7:
                self.box(left - 0.01, top - 0.01, left + pitch * len(digits) + 0.02, top + size + 0.03, self.ground)
            colour = self.ink(0.55)
            for i, digit in enumerate(digits):
                place = left + pitch * (i + 0.5), top + size / 2
                self.small.append(self.glyph(digit, self.font[digit], *place, size, colour))

    def variant(self) -> None:
        """A thermometer, an arrow, a diagonal or a dot."""
        rng = self.rng
        self.crossed = True
        ends = rng.sample([(0.5 + x, 0.5 + y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y], 2)
        kind, colour = rng.random(), self.ink(0.18, 0.6)
        if kind < 0.15:
            self.strokes([rng.choice([[(-1, -1), (2, 2)], [(2, -1), (-1, 2)]])], rng.uniform(0.015, 0.05), colour)
        elif kind < 0.3:
            place, width = on_side(rng.randrange(4), 0.5, 0), rng.uniform(0.2, 0.32)
            self.disc(*place, width, self.ink(0.7))
            if rng.random() < 0.5:
                self.disc(*place, width - 0.06, self.ground)
        else:
            width = rng.choice([rng.uniform(0.03, 0.1), rng.uniform(0.1, 0.35)])
            self.strokes([[ends[0], (0.5, 0.5), ends[1]][: rng.choice([2, 3, 3])]], width, colour)
            if kind > 0.88:
                self.disc(0.5, 0.5, rng.uniform(0.65, 0.85), colour)

    def printed_digit(self) -> None:
        rng, digit = self.rng, self.rng.randint(1, 9)
        size = rng.uniform(0.4, 0.75) if self.on_paper or rng.random() < 0.72 else rng.uniform(0.15, 0.4)
        colour = self.ink(0.35 if self.on_paper else 0.5)
        if not self.on_paper and not self.crossed and rng.random() < 0.04:
            self.disc(0.5, 0.5, rng.uniform(size + 0.2, 1), colour)
            colour = self.ground
        place = rng.gauss(0.5, 0.02), rng.gauss(0.5, 0.035)
        self.large = self.glyph(digit, self.font[digit], *place, size, colour)

    def written_digit(self) -> None:
        rng, digit = self.rng, self.rng.randint(1, 9)
        size = rng.uniform(0.6, 0.92) if rng.random() < 0.3 else rng.uniform(0.26, 0.62)
        place = [rng.gauss(0.5, 0.06 if size > 0.6 else 0.09) for _ in "xy"]
        mask = self.glyphs.written(rng, digit, size > 0.6)
        self.large, self.written = self.glyph(digit, mask, place[0], place[1], size, self.ink(0.45)), True

    def marks(self) -> None:
        """Pencil marks: at their places in a 3x3, packed in rows, or in the corners."""
        rng = self.rng
        digits = sorted(rng.sample(range(1, 10), rng.choice([1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 9])))
        layout, size, step = rng.random(), rng.uniform(0.115, 0.28), rng.uniform(0.25, 0.335)
        if self.small:
            size, step, layout = min(size, 0.17), 0.21, layout * 0.84
        size = min(size, step * 0.88)
        middle = 0.64 if self.small else rng.gauss(0.5, 0.015)
        if layout < 0.55:
            order = rng.choice([[d - 1 for d in digits]] * 3 + [list(range(9)), rng.sample(range(9), 9)])
            places = [(0.5 + (i % 3 - 1) * step, middle + (i // 3 - 1) * step) for i in order]
        elif layout < 0.85:
            per_row = min(len(digits), rng.choice([9, 9, 9, 5, 4, 3]))
            aspect = self.font[0].shape[1] / self.font[0].shape[0] * rng.uniform(1.05, 1.4)
            size = min(size, 0.92 / per_row / aspect)
            pitch, rows = size * aspect, -(-len(digits) // per_row)
            left = rng.choice([(1 - pitch * per_row) / 2, min(rng.uniform(0.04, 0.12), 0.96 - pitch * per_row)])
            spare = max(0, 0.44 - size * 0.62 * rows)
            top = middle - size * 0.62 * (rows - 1) + spare * (0 if self.small else rng.choice([-1, 0, 0, 1]))
            places = [(left + pitch * (i % per_row + 0.5), top + size * 1.24 * (i // per_row)) for i in range(9)]
        else:
            places = [(0.5 + (i % 3 - 1) * step, middle + (i // 3 - 1) * step) for i in (0, 2, 6, 8, 1, 7, 3, 5, 4)]
        usual = self.ink(0.35)
        for digit, (x, y) in zip(digits, places, strict=False):
            colour, font, flair = usual, self.font, rng.random()
            if flair < 0.08:
                colour, font = self.ink(0.4), self.glyphs.font(rng)
            elif flair < 0.16 and not 0.55 <= layout < 0.85:
                colour = self.badge(x, y, size, font, usual)
            self.small.append(self.glyph(digit, font[digit], x, y, size, colour))
        # Only the board's other digits tell a lone mark in the middle from a small digit.
        if len(digits) == 1 and max(abs(place - 0.5) for place in places[0]) < 0.08:
            self.large = self.small[-1]

    def badge(self, x: float, y: float, size: float, font: Font, ink: Plane) -> Plane:
        """Highlights a mark, and returns the mark's colour."""
        inverse = self.rng.random() < 0.4
        colour = self.ink(0.5) if inverse else self.ground + (self.tint(ink, 40) - self.ground) * 0.35
        if self.rng.random() < 0.4:
            self.disc(x, y, size * 1.5, colour)
        else:
            wide = size * self.rng.uniform(font[0].shape[1] / font[0].shape[0] / 2 + 0.08, 0.72)
            self.box(x - wide, y - size * 0.68, x + wide, y + size * 0.68, colour)
        return self.rng.choice([self.ground, self.ground, 255 - self.ground]) if inverse else ink

    def blemishes(self) -> None:
        """What shows through from the back of the page, creases, stains, specks and jottings."""
        rng, strongest = self.rng, self.strongest
        if rng.random() < 0.25:
            for _ in range(rng.randint(1, 4)):
                mask = self.font[rng.randrange(10)][:, ::-1]
                self.glyph(0, mask, rng.random(), rng.random(), rng.uniform(0.2, 0.8), self.ink(0.02, 0.09))
        if rng.random() < 0.1:
            crease = [on_side(rng.randrange(2) + 2 * i, rng.random(), -0.3) for i in range(2)]
            self.strokes([crease], rng.uniform(0.02, 0.2), self.ink(0.02, 0.12))
        if rng.random() < 0.15:
            shade = np.zeros((TILE, TILE), np.float32)
            start, end = ([rng.randint(-20, TILE + 20) for _ in "xy"] for _ in range(2))
            cv2.line(shade, start, rng.choice([start, end, end]), (1,), rng.randint(4, 30))
            shade = np.asarray(cv2.GaussianBlur(shade, (0, 0), rng.uniform(2.5, 6)), np.float32)
            self.paint(shade, 0, 0, self.ground * rng.uniform(0.65, 1.12))
        if rng.random() < 0.1:
            self.disc(rng.random(), rng.random(), rng.uniform(0.02, 0.08), self.ink(0.2))
        if rng.random() < 0.1:
            side, along = rng.randrange(4), rng.random()
            tail = [on_side(side, along, -0.3), on_side(side, along + rng.gauss(0, 0.15), rng.uniform(0, 0.15))]
            self.strokes([tail], rng.uniform(0.03, 0.06), self.ink(0.4))
        if rng.random() < 0.05:
            for digit in rng.sample(range(1, 10), rng.randint(1, 3)):
                place = on_side(rng.choice([0, 0, 2]), rng.uniform(0.12, 0.88), 0.15)
                self.glyph(digit, self.glyphs.written(rng, digit, False), *place, 0.2, self.ink(0.3, 0.7))
        self.strongest = strongest

    def blur(self, sigma: float) -> None:
        across, down = (sigma * self.rng.uniform(0.75, 1.25) for _ in "xy")
        self.pixels = np.asarray(cv2.GaussianBlur(self.pixels, (0, 0), across, sigmaY=down), np.float32)

    def capture(self, coarsest: int) -> NDArray[np.uint8]:
        """Takes the picture, and returns its ink as `cut` in src/read/tile.rs does."""
        rng, pixels = self.rng, self.pixels
        side = rng.choice([TILE, rng.randint(coarsest, TILE), rng.randint(coarsest, TILE)])
        if self.on_paper:
            turn = cv2.getRotationMatrix2D((TILE / 2, TILE / 2), rng.gauss(0, 1.2), 1)
            light = 1 + RAMP * rng.gauss(0, 0.04) + RAMP[:, None] * rng.gauss(0, 0.04)
            pixels = cv2.warpAffine(pixels, turn, (TILE, TILE), borderMode=cv2.BORDER_REPLICATE) * light[..., None]
        pixels = cv2.resize(pixels, (side, side), interpolation=cv2.INTER_AREA)
        if self.on_paper:
            x, y = rng.randrange(300), rng.randrange(300)
            grain = NOISE[y : y + side, x : x + side, : rng.choice([1, 3])]
            pixels = pixels + grain * (float(self.ground.mean()) * rng.uniform(0, 0.035))
        if rng.random() < 0.2:
            halo, sharpening = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(1, 3)), rng.uniform(0.3, 1.6)
            pixels = cv2.addWeighted(pixels, 1 + sharpening, halo, -sharpening, 0)
        taken = np.clip(pixels, 0, 255).astype(np.uint8)
        if rng.random() < 0.5:
            jpeg = cv2.imencode(".jpg", taken, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(50, 95)])[1]
            taken = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR), np.uint8)
        pixels = cv2.resize(taken, (TILE, TILE)).astype(np.float32)

        inner = slice(MARGIN + 6, TILE - MARGIN - 6)
        middle = pixels[inner, inner][::3, ::3].reshape(-1, 3)
        ground = np.partition(middle, len(middle) // 2, axis=0)[len(middle) // 2]
        distance = np.sqrt(cv2.transform(np.square(pixels - ground), np.ones((1, 3))))
        peak = float(np.partition(distance[inner, inner].ravel(), -10)[-10])
        blank = self.strongest == 0
        others = float(np.linalg.norm(self.ink(0.2) - self.ground)) if blank else peak * rng.uniform(0.5, 3)
        return np.asarray(np.minimum(distance * 200 / max(peak, others / 2, 12), 255), np.uint8)


def on_side(side: int, along: float, depth: float) -> tuple[float, float]:
    """A place on the top, right, bottom or left side, clockwise along it, and so far into the cell."""
    return [(along, depth), (1 - depth, along), (1 - along, 1 - depth), (depth, 1 - along)][side]


def dashes(rng: Random, side: int, depth: float, start: float, end: float) -> list[list[tuple[float, float]]]:
    period = rng.uniform(0.08, 0.24)
    length = period * rng.uniform(0.25, 0.6)
    starts = np.arange(start + rng.random() * period / 2, end, period).tolist()
    return [[on_side(side, at, depth), on_side(side, min(at + length, end), depth)] for at in starts]


def paper_cell(rng: Random, glyphs: Glyphs, printed: float, written: float) -> Cell:
    """The arguments are the shares of cells that show each thing."""
    cell = Cell(rng, glyphs, on_paper=True)
    cell.surroundings()
    cell.blemishes()
    if rng.random() < 0.03:
        cell.cage()
    elif rng.random() < 0.03:
        cell.variant()
    content = rng.random()
    if content < printed:
        cell.printed_digit()
    cell.blur(rng.uniform(0.4, 1.2 if cell.crossed or any(cell.walls) else rng.choice([1.5, 3.4])))
    if content > 1 - written:
        cell.written_digit()
        cell.blur(rng.uniform(0.3, 0.3 + 0.035 * (cell.large.size if cell.large else 0)))
    return cell


def screen_cell(rng: Random, glyphs: Glyphs, digits: float, marks: float, cages: float) -> Cell:
    """The arguments are the shares of cells that show each thing."""
    cell = Cell(rng, glyphs, on_paper=False)
    cell.surroundings()
    if rng.random() < 0.12:
        cell.variant()
    if rng.random() < cages:
        cell.cage()
    content = rng.random()
    if content < digits:
        cell.printed_digit()
    elif content < digits + marks:
        cell.marks()
    if rng.random() < 0.3:
        cell.blur(rng.uniform(0.4, 0.8))
    return cell
