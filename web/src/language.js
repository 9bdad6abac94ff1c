// The language of the page: the one that was chosen here, or else the browser's.

import { make } from "./dom.js";
import { ask, speak } from "./engine.js";
import { write } from "./storage.js";
import { LANGUAGE_KEY, wantedLanguages } from "./tongue.js";

/** Each language's tag and its own name, English first. @type {[string, string][]} */
const known = await ask("languages", {});

/** English, if the language cannot be fetched. */
const tag = await speak(wantedLanguages().find((own) => known.some(([tag]) => tag === own)) ?? "en");
document.documentElement.lang = tag;

/** The games are saved, so the page can simply load again. @param {string} label */
export function languageSwitch(label) {
  const select = make("select", { ariaLabel: label, title: label }, ...known.map(([value, name]) => make("option", { value, lang: value }, name)));
  select.value = tag;
  select.onchange = () => {
    // Without storage, the address has to remember it.
    history.replaceState(history.state, "", location.pathname + (write(LANGUAGE_KEY, select.value) ? "" : `?lang=${select.value}`) + location.hash);
    location.reload();
  };
  return make("span", { className: "language" }, select, make("span", { ariaHidden: "true" }, tag.toUpperCase()));
}
