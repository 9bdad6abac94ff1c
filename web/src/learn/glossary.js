import { make } from "../dom.js";
import { word } from "../words.js";
import { heading } from "./parts.js";
import { terms } from "./terms.js";

/** @param {string | undefined} wanted the id of the term that was asked for */
export async function glossary(wanted) {
  const entries = (await terms()).map(({ id, name, meaning }) => {
    const properties = id === wanted ? { className: "wanted", tabIndex: -1 } : {};
    return make("div", properties, make("dt", {}, name), make("dd", {}, meaning));
  });
  return make("main", { className: "glossary" }, heading(word("page-learn-glossary")), make("dl", {}, ...entries));
}
