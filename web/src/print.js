// Lays out what the address names after its `#`, and prints it: a `puzzle`, or fresh ones by a `wish`.

import { byId } from "./dom.js";
import { ask } from "./engine.js";
import { word } from "./words.js";

const FRESH = 6;

byId("pages").textContent = word("page-making");
try {
  const { puzzle, wish } = JSON.parse(decodeURIComponent(location.hash.slice(1)));
  const input = puzzle ? [puzzle] : await ask("generate", { ...wish, count: FRESH });
  // The engine has escaped all text.
  byId("pages").innerHTML = (await ask("book", { input, per_page: input.length, order: "effort", html: true })).book;
  print();
} catch {
  byId("pages").textContent = word("page-print-failed");
}
