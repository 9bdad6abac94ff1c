// The tools with which a puzzle is typed in, and drawing its regions.

import { byId } from "../dom.js";
import { hasModifier } from "../grid/grid.js";
import { word } from "../words.js";
import { endStroke, finishClue, listHere, pen, penKind, typeNumber } from "./clues.js";
import { game } from "./game.js";
import { selection } from "./selection.js";
import { editsIn } from "./sheet.js";
import { CELLS, DIGITS, SIDE } from "./size.js";
import { attempt, on } from "./status.js";
import { board } from "./view.js";

/** What each tool says of itself. @type {Record<string, string>} */
const TOOLS = { givens: "page-setting", regions: "page-draw-regions-about", cages: "page-draw-cages-about", clues: "" };

export let tool = "givens";

export function offerDrawing() {
  for (const name of Object.keys(TOOLS)) on(`draw-${name}`, () => chooseTool(name));
  game.addEventListener("open", () => chooseTool(game.saved.isDraft && game.isSetting ? "clues" : "givens"));
  byId("grid").addEventListener("pointerup", (/** @type {PointerEvent} */ event) => hasModifier(event) || !game.isSetting || attempt(tool === "clues" ? endStroke : joinRegion));
  pen.addEventListener("change", describe);
}

/** @param {string} name */
export function chooseTool(name) {
  attempt(finishClue);
  document.body.dataset.tool = tool = name;
  for (const other of Object.keys(TOOLS)) byId(`draw-${other}`).ariaPressed = String(other === name);
  describe();
  listHere();
  // The grid shows the regions' numbers only for their tool.
  selection.select();
}

function describe() {
  byId("draw-about").textContent = TOOLS[tool] ? word(TOOLS[tool]) : penKind().about;
}

/** Whether the digits make a number, and so are all ten. */
export const typesNumbers = () => game.isSetting && ["cages", "clues"].includes(tool);

/** A digit is a region's number, or the next digit of a clue's number. @param {string} digit */
export function draw(digit) {
  if (tool === "regions") setRegion(digit);
  else typeNumber(digit);
}

/** All the cells of a stroke join the region in which it began. */
function joinRegion() {
  if (tool === "regions" && selection.cells.length > 1) setRegion(regionOf(selection.cells[0]));
}

/**
 * If the selection is a whole region, the other cells with that number get the numbers that it gave up.
 * So no number is lost, and a map can be copied with one stroke for each region.
 * @param {string} region
 */
function setRegion(region) {
  const { cells } = selection;
  const spare = cells.length === SIDE ? cells.map(regionOf).filter((old) => old !== region) : [];
  const other = (/** @type {string} */ old) => (old === region && spare.shift()) || old;
  game.play(editsIn(["regions"], CELLS, (_, cell) => (cells.includes(cell) ? region : other(regionOf(cell)))));
  selection.select();
}

/** Until something is drawn, the regions are those of the board. @param {number} cell */
export const regionOf = (cell) => game.sheet.regions[cell] || DIGITS[board.regions[cell] - 1];
