// The true candidates of a draft.

import { settings } from "./settings.js";

/** Fires `change`. */
class Truth extends EventTarget {
  /** For each cell, the digits that it holds in some solution. @type {string[]} */
  candidates = [];

  /** @param {string[]} candidates */
  set(candidates) {
    this.candidates = settings().hidesTruth ? [] : candidates;
    this.dispatchEvent(new Event("change"));
  }
}

export const truth = new Truth();
