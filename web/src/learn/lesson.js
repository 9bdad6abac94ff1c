// A technique's lesson, with an example.

import { make } from "../dom.js";
import { ask } from "../engine.js";
import { word } from "../words.js";
import { dots, heading, knownBox, linkButton, row, showStep } from "./parts.js";
import { linkTerms } from "./terms.js";

/** @param {import("../../jobs.js").Technique} technique @param {import("./parts.js").Entry[]} course @param {AbortSignal} signal */
export async function lesson(technique, course, signal) {
  const { lesson, board, about, walkthrough } = await ask("lesson", { technique }, signal);
  const place = course.findIndex(({ id }) => id === lesson.id);
  const stage = make("div", { className: "stage", innerHTML: board });
  const example = make("div", { className: "example" });
  if (walkthrough) showStep(walkthrough, example, stage);
  example.querySelector("h2")?.replaceChildren(word("page-learn-example"));

  const prose = make(
    "div",
    { className: "prose" },
    heading(lesson.name),
    make("div", { className: "quiet", hidden: !lesson.also_called }, word("page-learn-also-called", { names: lesson.also_called })),
    make("p", {}, make("b", {}, word("page-learn-look-for")), ` ${lesson.look_for}`),
    make("p", {}, make("b", {}, word("page-learn-why")), ` ${lesson.why}`),
  );
  const parts = place < 0 ? [example] : [practice(lesson.id), example, neighbors(course[place - 1], course[place + 1])];
  const screen = make("main", { className: "study" }, make("div", {}, stage, make("p", { className: "quiet", hidden: !about }, about)), make("div", { className: "beside" }, prose, ...parts));
  await linkTerms(screen);
  return screen;
}

/** @param {string} id */
function practice(id) {
  const score = make("span", {}, dots(id));
  const box = knownBox(word("page-learn-know"), [id], () => score.replaceChildren(dots(id)));
  return row(linkButton(`#${id}/drill`, word("page-learn-practice"), "primary"), score, box);
}

/** @param {import("./parts.js").Entry} [previous] @param {import("./parts.js").Entry} [following] */
function neighbors(previous, following) {
  return make(
    "nav",
    { className: "neighbors", ariaLabel: word("page-learn-neighbors") },
    previous ? make("a", { href: `#${previous.id}` }, word("page-learn-previous", { name: previous.name })) : make("span", {}),
    following ? make("a", { href: `#${following.id}` }, word("page-learn-following", { name: following.name })) : "",
  );
}
