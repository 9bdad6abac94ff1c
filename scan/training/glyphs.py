"""The shapes of digits, printed and written, as masks from 0 to 1 that are cut to their ink."""

import gzip
import re
from pathlib import Path
from random import Random
from typing import TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont
from skimage.morphology import skeletonize

Plane: TypeAlias = NDArray[np.float32]
Font = list[Plane]

WRITTEN = re.compile("Delphine|SteveHand|dkg|Rufscript|reip|Tomson|Humor|BecauseWe")
UNUSED = re.compile(r"D050000L|Symbols|Z003|Hairline|Tamil|Display|\[")
COMMON = re.compile("(Roboto|Inter|OpenSans|LiberationSans|NimbusSans|DejaVuSans)(-(Regular|Light|Medium|Bold))?$")

# Ways of writing that MNIST, which is American, has few of. A stroke is a run of points, each two digits: x, then y.
EUROPEAN = {
    1: ["14 60 60 59", "05 50 50 59", "23 50 50 59", "22 50 50 59,29 89", "16 42 60 60 69"],
    2: ["12 30 61 63 28 09 17 48 79", "11 40 72 45 09 09 89", "12 40 71 55 19 19 48 89"],
    3: ["11 40 71 63 34 34 65 77 49 08", "10 70 70 34 34 65 77 49 08"],
    4: ["40 06 06 86,53 59", "20 14 15 75,61 59", "50 23 06 16 85,64 49"],
    5: ["80 20 20 14 14 43 76 58 29 08", "30 24 24 54 77 49 18,30 90"],
    6: ["60 32 16 29 58 76 54 26", "70 31 15 18 49 77 55 17"],
    7: ["00 70 70 29,15 85", "02 00 00 70 70 39,24 84", "10 41 70 70 54 49,15 84", "01 60 60 49,25 95", "10 80 80 39"],
    8: ["61 40 11 34 67 49 18 35 71", "70 30 12 45 67 39 07 44 80"],
    9: ["71 40 11 13 44 71 71 75 68 39 08", "60 20 02 24 62 60 60 66 49 18", "71 40 12 34 71 71 57 39 19"],
}


def cut(mask: Plane) -> Plane:
    x, y, width, height = cv2.boundingRect((mask > 0.1).astype(np.uint8))
    return mask[y : y + height, x : x + width]


def load_font(path: Path) -> Font:
    font = ImageFont.truetype(path, 72)
    masks = []
    for digit in "0123456789":
        page = Image.new("L", (160, 160))
        ImageDraw.Draw(page).text((30, 20), digit, fill=255, font=font)
        masks.append(cut(np.asarray(page, np.float32) / 255))
    return masks


def popularity(name: str) -> float:
    if COMMON.match(name):
        return 6
    return 0.12 if re.search("Italic|Oblique|Ita|Thin|Black|Heavy", name) else 1


class Glyphs:
    """Fonts from a folder, and the 60,000 training digits of MNIST."""

    def __init__(self, fonts: Path, mnist: Path) -> None:
        paths = sorted(path for path in fonts.rglob("*.[ot]tf") if path.is_file() and not UNUSED.search(path.name))
        printed = [path for path in paths if not WRITTEN.search(path.name)]
        self.fonts = [load_font(path) for path in printed]
        self.weights = np.cumsum([popularity(path.stem) for path in printed]).tolist()
        self.scripts = [load_font(path) for path in paths if WRITTEN.search(path.name)]

        def idx(name: str, header: int) -> NDArray[np.uint8]:
            return np.frombuffer(gzip.decompress((mnist / name).read_bytes()), np.uint8, offset=header)

        images = idx("train-images-idx3-ubyte.gz", 16).reshape(-1, 28, 28)
        labels = idx("train-labels-idx1-ubyte.gz", 8)
        self.mnist = [images[labels == digit] for digit in range(10)]

    def font(self, rng: Random) -> Font:
        return rng.choices(self.fonts, cum_weights=self.weights)[0]

    def written(self, rng: Random, digit: int, large: bool) -> Plane:
        """A large digit has the thinner stroke, since the pen stays the same."""
        source = rng.random()
        if source < (0.35 if large else 0.05):
            mask = pen_strokes(rng, rng.choice(EUROPEAN[digit]))
        elif source > 0.97:
            mask = cv2.resize(np.pad(rng.choice(self.scripts)[digit], 16), (52, 64), interpolation=cv2.INTER_AREA)
        else:
            sample = self.mnist[digit][rng.randrange(len(self.mnist[digit]))]
            mask = cv2.resize(sample.astype(np.float32) / 255, (64, 64))
            if large and rng.random() < 0.6:
                spine = skeletonize(mask > 0.35).astype(np.float32)  # type: ignore[no-untyped-call, unused-ignore]
                mask = cv2.dilate(spine, np.ones((rng.randint(2, 4),) * 2))
            elif rng.random() < 0.7:
                mask = np.clip((mask - rng.uniform(0, 0.4)) * rng.uniform(2, 8), 0, 1)
        slant = cv2.getRotationMatrix2D((32, 32), rng.gauss(0, 5), 1)
        slant[0] += np.array([1, 0, -32]) * rng.gauss(0, 0.08) + np.array([0, 1, -32]) * rng.gauss(0, 0.08)
        slant[:, 2] += 12
        return cut(np.asarray(cv2.warpAffine(mask, slant, (88, 88)), np.float32))


def pen_strokes(rng: Random, strokes: str) -> Plane:
    page = np.zeros((64, 64), np.uint8)
    width, pen = rng.uniform(2.8, 4.6), rng.randint(2, 4)
    for stroke in strokes.split(","):
        shaken = {
            point: (14 + width * (int(point[0]) + rng.gauss(0, 0.5)), 9 + 5 * (int(point[1]) + rng.gauss(0, 0.4)))
            for point in stroke.split()
        }
        points = np.array([shaken[point] for point in stroke.split()])
        # Cutting corners rounds the stroke, but for points that are given twice.
        for _ in range(3):
            cuts = np.stack([0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]], 1)
            points = np.concatenate([points[:1], cuts.reshape(-1, 2), points[-1:]])
        cv2.polylines(page, [(points * 16).astype(np.int32)], False, (255,), pen, cv2.LINE_AA, 4)
    return page.astype(np.float32) / 255
