// The pictures that the tests show to the page.

/**
 * A file with boards on white paper. Each board has a `puzzle`, its top left corner `at`, a `side`, and a `tilt` in radians.
 * @returns what `setInputFiles` takes
 */
export async function drawn(page, boards, { width = 800, height = 800, type = "png" } = {}) {
  const address = await page.evaluate(draw, { boards, width, height, type });
  return { name: `board.${type}`, mimeType: `image/${type}`, buffer: Buffer.from(address.split(",")[1], "base64") };
}

/** Runs in the page. */
function draw({ boards, width, height, type }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white", textAlign: "center" });
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = "black";
  for (const { puzzle, at, side, tilt = 0 } of boards) {
    const cell = side / 9;
    pen.resetTransform();
    pen.translate(...at);
    pen.rotate(tilt);
    for (let line = 0; line <= 9; line += 1) {
      const weight = cell / (line % 3 ? 40 : 16);
      pen.fillRect(line * cell - weight / 2, 0, weight, side);
      pen.fillRect(0, line * cell - weight / 2, side, weight);
    }
    pen.font = `${0.7 * cell}px Arial, "Liberation Sans", sans-serif`;
    for (const { 0: digit, index } of puzzle.matchAll(/\d/g)) pen.fillText(digit, ((index % 9) + 0.5) * cell, (Math.floor(index / 9) + 0.75) * cell);
  }
  return canvas.toDataURL(`image/${type}`, 0.95);
}
