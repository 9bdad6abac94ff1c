// A picture with four handles, which the user puts on the corners of the board.

import { byId, make } from "../dom.js";
import { ARROWS } from "../grid/selection.js";
import { word } from "../words.js";

/** @typedef {import("./decode.js").Corners} Corners */

/** @type {Corners} */
const INSET = [[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]];
/** How far an arrow key moves a handle, and with Shift. */
const [STEP, STRIDE] = [0.005, 0.05];

let corners = INSET;

const handles = INSET.map((_, index) => {
  const handle = make("button", { className: "handle", ariaLabel: word("page-picture-corner", { number: index + 1 }) });
  handle.onpointerdown = (press) => {
    // It keeps its distance from the finger, which would otherwise hide it.
    const [[x, y], { width, height }] = [corners[index], byId("framed").getBoundingClientRect()];
    handle.setPointerCapture(press.pointerId);
    handle.onpointermove = ({ clientX, clientY }) => move(index, x + (clientX - press.clientX) / width, y + (clientY - press.clientY) / height);
  };
  handle.onlostpointercapture = () => (handle.onpointermove = null);
  handle.onkeydown = (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    const [[x, y], [down, right], step] = [corners[index], ARROWS[event.key], event.shiftKey ? STRIDE : STEP];
    move(index, x + right * step, y + down * step);
  };
  return handle;
});
byId("framed").append(...handles);

/** @param {HTMLCanvasElement} picture @param {Corners} start */
export function showCorners(picture, start = INSET) {
  byId("whole").replaceChildren(picture);
  byId("framed").style.setProperty("--shape", String(picture.width / picture.height));
  start.forEach(([x, y], index) => move(index, x, y));
}

/** Clockwise from the first handle, even if some were dragged past each other. @returns {Corners} */
export function chosenCorners() {
  const [middleX, middleY] = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / 4);
  const angle = (/** @type {number[]} */ [x, y]) => Math.atan2(y - middleY, x - middleX);
  const turn = (/** @type {number[]} */ corner) => (angle(corner) - angle(corners[0]) + 2 * Math.PI) % (2 * Math.PI);
  return corners.toSorted((a, b) => turn(a) - turn(b));
}

/** @param {number} index @param {number} x @param {number} y */
function move(index, x, y) {
  const [left, top] = [x, y].map((share) => Math.min(Math.max(share, 0), 1));
  corners = corners.with(index, [left, top]);
  Object.assign(handles[index].style, { left: `${100 * left}%`, top: `${100 * top}%` });
  byId("outline").setAttribute("d", `M${chosenCorners().join(" ")}Z`);
}
