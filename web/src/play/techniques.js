// Which techniques the answers may use: those learned in the course, or those that the player ticks.

import { byId, make } from "../dom.js";
import { ask } from "../engine.js";
import { knownTechniques } from "../learn/progress.js";
import { word } from "../words.js";
import { choose, settings } from "./settings.js";
import { on, openDialog } from "./status.js";
import { board } from "./view.js";

/** @typedef {import("../../jobs.js").R.Lesson} Technique */

export const REPERTOIRE = (await ask("techniques", {})).filter(({ id }) => id !== "guess");

/** @type {Record<string, string>} */
const TIERS = {
  singles: "page-tier-singles",
  basics: "page-tier-basics",
  patterns: "page-tier-patterns",
  chains: "page-tier-chains",
  "grouped-chains": "page-tier-grouped-chains",
  "forcing-chains": "page-tier-forcing-chains",
};

const boxes = REPERTOIRE.map(({ id }) => make("input", { type: "checkbox", value: id }));

/** @param {string} id */
export const techniqueName = (id) => REPERTOIRE.find((technique) => technique.id === id)?.name ?? id;

export const techniqueOptions = () => REPERTOIRE.map(({ id, name }) => new Option(name, id));

/** @param {string} id */
export const lessonLink = (id) => make("a", { className: "button", href: `learn.html#${id}` }, word("page-to-learn", { technique: techniqueName(id) }));

/** The fields of a request that leave out the unknown techniques. */
export function restrictions() {
  return { without: unknown().join(",") || undefined };
}

/** @param {() => void} onChange */
export function offerTechniques(onChange) {
  for (const tier of new Set(REPERTOIRE.map((technique) => technique.tier))) {
    const labels = REPERTOIRE.flatMap((technique, index) => (technique.tier === tier ? make("label", {}, boxes[index], technique.name) : []));
    byId("tiers").append(make("fieldset", {}, make("legend", {}, word(TIERS[tier] ?? "page-tier-other")), ...labels));
  }
  byId("upto").append(...techniqueOptions());

  /** @param {Parameters<typeof choose>[0]} changes */
  function change(changes) {
    choose(changes);
    draw();
    onChange();
  }
  const leaveOut = (/** @type {HTMLInputElement[]} */ some) => change({ without: some.map((box) => box.value), followsCourse: false });

  on("choose", () => {
    draw();
    openDialog("techniques");
  });
  on("tiers", () => leaveOut(boxes.filter((box) => !box.checked)), "change");
  on("upto", () => leaveOut(boxes.slice(byId("upto").selectedIndex)), "change");
  on("all", () => leaveOut([]));
  on("follow", () => change({ followsCourse: byId("follow").checked }), "change");
}

/** No hint gets far without the singles, so the course never leaves them out. */
function unknown() {
  const { without, followsCourse } = settings();
  const learned = followsCourse ? knownTechniques() : null;
  /** @param {Technique} technique */
  const isUnknown = ({ id, tier }) => (learned ? tier !== "singles" && !learned.includes(id) : without.includes(id));
  return REPERTOIRE.filter(isUnknown).map(({ id }) => id);
}

function draw() {
  const left = unknown();
  boxes.forEach((box) => (box.checked = !left.some((id) => id === box.value)));
  // Only those that this puzzle could use are listed.
  REPERTOIRE.forEach(({ id }, index) => {
    for (const entry of [boxes[index].closest("label"), byId("upto").options[index + 1]]) entry.hidden = !board.techniques.includes(id);
  });
  const count = boxes.length - left.length;
  byId("upto").selectedIndex = boxes.slice(0, count).every((box) => box.checked) ? count : 0;
  byId("follow").checked = settings().followsCourse;
}
