// The board in a picture, as if seen from straight above.

import { penOf, pixelsOf } from "./decode.js";

/** @param {HTMLCanvasElement} picture @param {import("./decode.js").Corners} corners @param {HTMLCanvasElement} square is drawn on */
export function straighten(picture, corners, square) {
  const [{ data, width, height }, side, place] = [pixelsOf(picture), square.width, perspective(corners)];
  const straight = new ImageData(side, side);
  for (let pixel = 0; pixel < side * side; pixel += 1) {
    const [u, v] = place(((pixel % side) + 0.5) / side, (Math.floor(pixel / side) + 0.5) / side);
    const [x, y] = [u * width - 0.5, v * height - 0.5];
    if (!(x >= 0 && x < width - 1 && y >= 0 && y < height - 1)) continue;
    const first = 4 * (Math.floor(y) * width + Math.floor(x));
    for (let channel = 0; channel < 4; channel += 1) {
      const [upper, lower] = [first + channel, first + channel + 4 * width];
      straight.data[4 * pixel + channel] = mix(mix(data[upper], data[upper + 4], x % 1), mix(data[lower], data[lower + 4], x % 1), y % 1);
    }
  }
  penOf(square).putImageData(straight, 0, 0);
}

/** @param {number} from @param {number} to @param {number} share */
const mix = (from, to, share) => from + (to - from) * share;

/**
 * The projective map that takes the unit square's corners to these.
 * @param {import("./decode.js").Corners} corners @returns {(u: number, v: number) => number[]}
 */
function perspective([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const [g, h] = [(skewX * (y3 - y2) - skewY * (x3 - x2)) / area, (skewY * (x1 - x2) - skewX * (y1 - y2)) / area];
  return (u, v) => {
    const [right, down, origin, depth] = [u * (g + 1), v * (h + 1), 1 - u - v, g * u + h * v + 1];
    return [(origin * x0 + right * x1 + down * x3) / depth, (origin * y0 + right * y1 + down * y3) / depth];
  };
}
