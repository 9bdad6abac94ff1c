// The tools with which a puzzle is typed in, and drawing its regions.

import { byId } from "../dom.js";
import { hasModifier } from "../grid/grid.js";
import { word } from "../words.js";
import { finishCage, typeSum } from "./cages.js";
import { game } from "./game.js";
import { selection } from "./selection.js";
import { editsIn } from "./sheet.js";
import { CELLS, SIDE } from "./size.js";
import { on } from "./status.js";
import { board } from "./view.js";

/** What each tool says of itself. @type {Record<string, string>} */
const TOOLS = { givens: "page-setting", regions: "page-draw-regions-about", cages: "page-draw-cages-about" };

export let tool = "givens";

export function offerDrawing() {
  for (const name of Object.keys(TOOLS)) on(`draw-${name}`, () => chooseTool(name));
  game.addEventListener("open", () => chooseTool("givens"));
  byId("grid").addEventListener("pointerup", (/** @type {PointerEvent} */ event) => hasModifier(event) || endStroke());
}

/** @param {string} name */
export function chooseTool(name) {
  finishCage();
  document.body.dataset.tool = tool = name;
  for (const other of Object.keys(TOOLS)) byId(`draw-${other}`).ariaPressed = String(other === name);
  byId("draw-about").textContent = word(TOOLS[name]);
  // The grid shows the regions' numbers only for their tool.
  selection.select();
}

/** A digit is a region's number, or the next digit of a cage's sum. @param {string} digit */
export function draw(digit) {
  if (tool === "regions") setRegion(digit);
  else typeSum(digit);
}

/** All the cells of a stroke join the region in which it began. */
function endStroke() {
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
export const regionOf = (cell) => game.sheet.regions[cell] || String(board.regions[cell]);
