// The dialog that leads from a picture to a game. The open game is left alone until the player confirms the reading.

import { byId } from "../dom.js";
import { ask, readPicture } from "../engine.js";
import { chosenCorners, showCorners } from "../picture/corners.js";
import { LIMITS, PictureFault, decode } from "../picture/decode.js";
import { dropSharedPicture, onPicture, sharedPicture } from "../picture/intake.js";
import { Refusal } from "../refusal.js";
import { word } from "../words.js";
import { hint, inspect } from "./coach.js";
import { game } from "./game.js";
import { begin } from "./puzzles.js";
import { clearReview, focusReview, offerReview, review, reviewed, tell } from "./review.js";
import { changesTo, editsOf } from "./sheet.js";
import { attempt, closeDialogs, on, openDialog, say } from "./status.js";

const FAULTS = { damaged: "page-picture-damaged", huge: "page-picture-huge", "no-reader": "page-picture-no-reader" };

/** @type {HTMLDialogElement} */
const dialog = byId("picture");
let file = new Blob();
/** Where the board was in the reading that is under review. @type {import("../picture/decode.js").Corners | undefined} */
let found;
let working = new AbortController();

export function offerPictures() {
  offerReview();
  onPicture((picture) => attempt(() => take(picture)));
  on("reframe", frame);
  on("reread", () => read(chosenCorners()));
  on("unframe", showReview);
  on("picture-hint", () => confirm(hint));
  on("picture-play", () => confirm(() => inspect(game.position)));
  on("picture-edit", () => open({ isSetting: true }));
  on("picture", () => dialog.open || putAway(), "close");
}

export async function takeSharedPicture() {
  const picture = await sharedPicture();
  await (picture ? take(picture) : dropSharedPicture());
}

/** @param {Blob} picture */
function take(picture) {
  [file, found] = [picture, undefined];
  closeDialogs();
  openDialog("picture");
  return read();
}

/** @param {import("../picture/decode.js").Corners} [corners] */
async function read(corners) {
  working.abort();
  const { signal } = (working = new AbortController());
  show("waiting");
  say(word("page-picture-reading"));
  try {
    const reading = await readPicture(file, corners, signal);
    await review(reading, await decode(file), signal);
    signal.throwIfAborted();
    found = reading.corners;
    showReview();
  } catch (error) {
    signal.throwIfAborted();
    show("failed");
    if (error instanceof PictureFault) return say(word(FAULTS[error.reason], LIMITS), true);
    if (error instanceof Refusal && error.record) await frame(corners);
    throw error;
  }
}

function showReview() {
  show("review");
  byId("picture-edit").hidden = !reviewed().rules;
  focusReview();
}

async function frame(corners = found) {
  showCorners(await decode(file), corners);
  show("framing");
  byId("unframe").hidden = !found;
  byId("framed").querySelector("button").focus();
}

/** @param {"waiting" | "failed" | "framing" | "review"} step */
function show(step) {
  dialog.dataset.step = step;
  say("");
}

/** A misread given is best corrected here, where the picture is. @param {() => unknown} then */
async function confirm(then) {
  working.abort();
  const [{ puzzle, rules }, { signal }] = [reviewed(), (working = new AbortController())];
  const { status } = await ask("check", { input: { puzzle, rules }, limit: 2 }, signal);
  if (status === "unique") {
    open();
    return then();
  }
  byId("picture-edit").hidden = false;
  tell(word(status === "multiple" ? "page-picture-several" : "page-picture-unsolvable"));
}

/** @param {{isSetting?: boolean}} facts */
function open(facts = {}) {
  const position = reviewed();
  begin(changesTo(editsOf(position)), { ...facts, rules: position.rules });
}

function putAway() {
  working.abort();
  clearReview();
  file = new Blob();
  byId("whole").replaceChildren();
  return dropSharedPicture();
}
