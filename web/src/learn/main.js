// Shows the screen that the address names: #ID a lesson, #ID/drill its drills, #glossary, and else the contents.

import { byId, make } from "../dom.js";
import { ask } from "../engine.js";
import { Refusal } from "../refusal.js";
import { fillWords, word } from "../words.js";
import { contents } from "./contents.js";
import { drill } from "./drill.js";
import { glossary } from "./glossary.js";
import { lesson } from "./lesson.js";
import { button, heading } from "./parts.js";

/** @type {import("./parts.js").Chapter[]} */
const chapters = (await ask("course", {})).chapters;
const course = chapters.flatMap((chapter) => chapter.lessons);
let loading = new AbortController();

/** @param {string} name @param {AbortSignal} signal */
async function screen(name, signal) {
  if (name === "") return contents(chapters);
  if (/^glossary(-|$)/.test(name)) return glossary(name.slice("glossary-".length));
  const [id, part] = name.split("/");
  const place = course.findIndex((entry) => entry.id === id);
  if (part === "drill" && place >= 0) return drill(course[place], course[place + 1], open, signal);
  // The engine says so if there is no such technique.
  return lesson(/** @type {import("../../jobs.js").Technique} */ (id), course, signal);
}

/** @param {unknown} error */
function failure(error) {
  if (error instanceof Refusal && error.record) return contents(chapters, word("page-learn-unknown"));
  return make("main", { className: "course" }, heading(word("page-learn-failed")), button(word("page-learn-retry"), open));
}

async function open() {
  loading.abort();
  const { signal } = (loading = new AbortController());
  const shown = await screen(location.hash.slice(1), signal).catch(failure);
  if (signal.aborted) return;
  byId("screen").replaceChildren(shown);
  const [title, wanted] = [shown.querySelector("h1"), shown.querySelector(".wanted")];
  document.title = word("page-learn-tab", { title: title?.textContent ?? "" });
  scrollTo(0, 0);
  wanted?.scrollIntoView({ block: "center" });
  /** @type {HTMLElement} */ (wanted ?? title).focus({ preventScroll: true });
}

fillWords();
addEventListener("hashchange", open);
// Another tab has made progress.
addEventListener("storage", ({ key }) => location.hash === "" && key?.startsWith("stepdoku.course.") && open());
await open();
