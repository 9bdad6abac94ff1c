// A picture's size from its header, since a small file can decode to more pixels than a phone has memory for.

/** @param {ArrayBuffer} file @returns {number} 0 unless it begins as a PNG, a JPEG or a WebP does */
export function pixelsIn(file) {
  const bytes = new DataView(file);
  /** @param {number} at @param {string} text */
  const has = (at, text) => [...text].every((letter, index) => bytes.getUint8(at + index) === letter.charCodeAt(0));
  /** @param {number} at @param {number} bits */
  const low = (at, bits, skipped = 0) => (bytes.getUint32(at, true) >>> skipped) % 2 ** bits;
  try {
    if (has(0, "\x89PNG")) return bytes.getUint32(16) * bytes.getUint32(20);
    if (has(0, "\xff\xd8")) return pixelsInJpeg(bytes);
    if (has(8, "WEBPVP8X")) return (low(24, 24) + 1) * (low(27, 24) + 1);
    if (has(8, "WEBPVP8L")) return (low(21, 14) + 1) * (low(21, 14, 14) + 1);
    return has(8, "WEBPVP8 ") ? low(26, 14) * low(28, 14) : 0;
  } catch {
    // The file ends within its header.
    return 0;
  }
}

/** Walks the segments up to the frame's. @param {DataView} bytes */
function pixelsInJpeg(bytes) {
  for (let at = 2; ; ) {
    const marker = bytes.getUint16(at);
    if ([0xffc0, 0xffc1, 0xffc2].includes(marker)) return bytes.getUint16(at + 5) * bytes.getUint16(at + 7);
    // Decoders skip padding between segments.
    at += marker <= 0xff00 || marker === 0xffff ? 1 : 2 + bytes.getUint16(at + 2);
  }
}
