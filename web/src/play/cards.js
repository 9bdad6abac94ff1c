// A puzzle in a list: a small picture, a name and some facts.

import { make } from "../dom.js";
import { ask } from "../engine.js";

/** @type {WeakMap<Element, object>} */
const positions = new WeakMap();
/** Pictures by their positions, since a list is drawn anew after each change. @type {Map<string, string>} */
const pictures = new Map();

/** Only those that come into view are drawn. A puzzle whose rules are unfinished has none. */
const watcher = new IntersectionObserver(async (entries) => {
  for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
    watcher.unobserve(target);
    const input = positions.get(target) ?? {};
    const key = JSON.stringify(input);
    if (!pictures.has(key) && target.isConnected) pictures.set(key, await ask("picture", { input }).then(({ svg }) => svg, () => ""));
    // The engine has escaped all text.
    target.innerHTML = pictures.get(key) ?? "";
  }
});

/** @param {{puzzle: string, cells?: string, rules?: object}} position @param {string} name @param {string[]} lines @param {object} properties */
export function card({ puzzle, cells, rules }, name, lines, properties) {
  const thumbnail = make("span", { className: "thumbnail", ariaHidden: "true" });
  positions.set(thumbnail, { puzzle, cells, rules });
  watcher.observe(thumbnail);
  const facts = lines.filter(Boolean).flatMap((line) => [" ", make("small", {}, line)]);
  return make("button", { className: "game", ...properties }, thumbnail, make("span", {}, make("b", {}, name), ...facts));
}
