// From a file to the pixels that are read and shown.

import { pixelsIn } from "./measure.js";

/**
 * @typedef {number[][]} Corners
 *   a board's top left, top right, bottom right and bottom left, as fractions of the picture's width and height
 */

export const LIMITS = { megapixels: 100, megabytes: 50 };
const LONGEST_SIDE = 2000;

/** A picture did not get as far as the engine, so the page has to word the reason. */
export class PictureFault extends Error {
  /** @param {"damaged" | "huge" | "no-reader"} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/** @type {WeakMap<Blob, Promise<HTMLCanvasElement>>} */
const decoded = new WeakMap();

/** Upright by its EXIF, scaled down, and on white. Each file is decoded once. @param {Blob} file */
export function decode(file) {
  const canvas = decoded.get(file) ?? draw(file);
  decoded.set(file, canvas);
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

/** @param {HTMLCanvasElement} canvas */
export const pixelsOf = (canvas) => penOf(canvas).getImageData(0, 0, canvas.width, canvas.height);

/** @param {Blob} file */
async function draw(file) {
  if (file.size > LIMITS.megabytes * 1e6) throw new PictureFault("huge");
  const pixels = await file.arrayBuffer().then(pixelsIn, () => 0);
  if (pixels > LIMITS.megapixels * 1e6) throw new PictureFault("huge");
  const bitmap = pixels > 0 && (await createImageBitmap(file).catch(() => undefined));
  if (!bitmap) throw new PictureFault("damaged");
  const scale = Math.min(LONGEST_SIDE / Math.max(bitmap.width, bitmap.height), 1);
  const [width, height] = [bitmap.width, bitmap.height].map((length) => Math.max(Math.round(length * scale), 1));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = Object.assign(penOf(canvas), { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas;
}
