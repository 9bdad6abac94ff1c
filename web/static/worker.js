// Answers one request at a time. The page has compiled the engine already.

import { answer, initSync } from "./glue.js";

addEventListener("message", ({ data: { engine, command, request } }) => {
  initSync({ module: engine });
  postMessage(answer(command, request));
});
