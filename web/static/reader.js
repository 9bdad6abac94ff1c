// Reads one picture. The page has compiled the reader already.

import { initSync, read } from "./scan-glue.js";

addEventListener("message", ({ data: { module, pixels: { width, height, data }, corners } }) => {
  initSync({ module });
  try {
    postMessage(read(width, height, new Uint8Array(data.buffer), corners && Float32Array.from(corners.flat())));
  } catch (trap) {
    postMessage(JSON.stringify({ status: "error", error: String(trap), internal: true }));
  }
});
