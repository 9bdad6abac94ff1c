// Answers one request at a time. The page has compiled the engine already.

import { answer, initSync } from "./glue.js";

addEventListener("message", ({ data: { engine, command, request } }) => {
  initSync({ module: engine });
  try {
    postMessage(answer(command, request));
  } catch (trap) {
    postMessage(JSON.stringify({ status: "error", error: String(trap), internal: true }));
  }
});
