// Lays out what the address names after its `#`, and prints it: a `puzzle`, or fresh ones by a `wish`.

import { byId, make } from "./dom.js";
import { ask } from "./engine.js";
import { Refusal } from "./refusal.js";
import { word } from "./words.js";

const FRESH = 6;

/** One puzzle on one page. @param {{puzzle: {prose?: string}, heading?: string}} what */
async function layOutOne({ puzzle, heading = "" }) {
  const { svg, about } = await ask("picture", { input: puzzle });
  // The engine has escaped all text.
  const figure = make("figure", { innerHTML: svg });
  figure.append(make("p", {}, puzzle.prose ?? about));
  byId("pages").replaceChildren(make("section", { className: "page of-1" }, make("header", {}, make("h2", {}, heading)), figure));
  print();
}

/** @param {object} wish */
async function layOutFresh(wish) {
  const records = [await ask("generate", { ...wish, count: FRESH })].flat();
  const input = records.filter((record) => record.puzzle);
  if (input.length === 0) return say(word("page-none-made", { cause: records[0].notes?.join(" ") ?? "" }));
  const { book } = await ask("book", { input, per_page: FRESH, order: "effort", html: true });
  if (!book) return say(word("page-print-failed"));
  byId("pages").innerHTML = book;
  print();
}

/** @param {string} text */
function say(text) {
  byId("pages").replaceChildren(make("section", {}, text));
}

say(word("page-making"));
try {
  const what = JSON.parse(decodeURIComponent(location.hash.slice(1)));
  await (what.puzzle ? layOutOne(what) : layOutFresh(what.wish));
} catch (error) {
  const cause = error instanceof Refusal && error.record?.error;
  say(cause ? word("page-refused", { cause }) : word("page-print-failed"));
}
