// The course at a glance: its chapters, and how far the learner has come.

import { make } from "../dom.js";
import { word } from "../words.js";
import { dots, heading, knownBox, linkButton } from "./parts.js";
import { GOAL, isKnown, knownTechniques } from "./progress.js";

/** @param {import("./parts.js").Chapter[]} chapters */
export function contents(chapters, notice = "") {
  const summary = make("div", { className: "summary" });
  const summarize = () => summary.replaceChildren(...progress(chapters.flatMap((chapter) => chapter.lessons)));
  summarize();
  return make(
    "main",
    { className: "course" },
    heading(word("page-learn-title")),
    make("p", { className: "error", hidden: !notice }, notice),
    make("p", { className: "lead" }, word("page-learn-welcome", { goal: GOAL })),
    summary,
    ...chapters.map((chapter) => section(chapter, summarize)),
  );
}

/** @param {import("./parts.js").Entry[]} lessons */
function progress(lessons) {
  const [known, all] = [lessons.filter(({ id }) => isKnown(id)).length, lessons.length];
  const invitation = knownTechniques() ? "page-learn-continue" : "page-learn-start";
  const next = lessons.filter(({ id }) => !isKnown(id)).slice(0, 1);
  return [
    ...next.map(({ id, name }) => linkButton(`#${id}`, word(invitation, { name }), "primary")),
    make("label", {}, word("page-learn-count", { known, all }), make("progress", { value: known, max: all })),
  ];
}

/** @param {import("./parts.js").Chapter} chapter @param {() => void} changed */
function section({ name, about, lessons }, changed) {
  const list = make("ol", { className: "lessons" });
  const fill = () => list.replaceChildren(...lessons.map(card));
  fill();
  const box = knownBox(word("page-learn-know-chapter"), lessons.map(({ id }) => id), () => {
    fill();
    changed();
  });
  return make("section", {}, make("h2", {}, name), make("p", { className: "quiet" }, about), list, box);
}

/** @param {import("./parts.js").Entry} lesson */
function card({ id, name }) {
  return make("li", {}, make("a", { href: `#${id}`, className: isKnown(id) ? "learned" : "" }, name, dots(id)));
}
