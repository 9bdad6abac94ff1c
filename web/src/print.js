// Lays out what the address names after its `#`, and prints it: a `puzzle`, or fresh ones by a `wish`.

import { byId, make } from "./dom.js";
import { ask } from "./engine.js";
import { Refusal } from "./refusal.js";
import { word } from "./words.js";

const FRESH = 6;

/** @param {{puzzle?: {puzzle: string, notes?: string[]}, wish?: object}} what */
async function layOut({ puzzle, wish }) {
  const records = [puzzle ?? (await ask("generate", { ...wish, count: FRESH }))].flat();
  const input = records.filter((record) => record.puzzle);
  if (input.length === 0) return say(word("page-none-made", { cause: records[0].notes?.join(" ") ?? "" }));
  const { book } = await ask("book", { input, per_page: puzzle ? 1 : FRESH, order: "effort", html: true });
  if (!book) return say(word("page-print-failed"));
  // The engine has escaped all text.
  byId("pages").innerHTML = book;
  print();
}

/** @param {string} text */
function say(text) {
  byId("pages").replaceChildren(make("section", {}, text));
}

say(word("page-making"));
try {
  await layOut(JSON.parse(decodeURIComponent(location.hash.slice(1))));
} catch (error) {
  const cause = error instanceof Refusal && error.record?.error;
  say(cause ? word("page-refused", { cause }) : word("page-print-failed"));
}
