// Drawing the regions and the cages of a puzzle that is typed in.

import { byId } from "../dom.js";
import { hasModifier } from "../grid/grid.js";
import { word } from "../words.js";
import { game } from "./game.js";
import { selection } from "./selection.js";
import { editsIn } from "./sheet.js";
import { CELLS, SIDE } from "./size.js";
import { on, say } from "./status.js";
import { board } from "./view.js";

/** What each tool says of itself. @type {Record<string, string>} */
const TOOLS = { givens: "page-setting", regions: "page-draw-regions-about", cages: "page-draw-cages-about" };

export let tool = "givens";

export function offerDrawing() {
  for (const name of Object.keys(TOOLS)) on(`draw-${name}`, () => chooseTool(name));
  game.addEventListener("open", () => chooseTool("givens"));
  byId("grid").addEventListener("pointerup", (/** @type {PointerEvent} */ event) => hasModifier(event) || endStroke());
  selection.addEventListener("change", () => (byId("cage-sum").value = ""));
  on("cage-make", makeCage);
  on("cage-remove", removeCages);
  byId("cage-sum").addEventListener("keydown", (/** @type {KeyboardEvent} */ { key, isComposing }) => key === "Enter" && !isComposing && makeCage());
}

/** @param {string} name */
export function chooseTool(name) {
  document.body.dataset.tool = tool = name;
  for (const other of Object.keys(TOOLS)) byId(`draw-${other}`).ariaPressed = String(other === name);
  byId("draw-about").textContent = word(TOOLS[name]);
  // The grid shows the regions' numbers only for their tool.
  selection.select();
}

/** A digit is a region's number, or the next digit of a cage's sum. @param {string} digit */
export function draw(digit) {
  if (tool === "regions") setRegion(digit);
  else byId("cage-sum").value = (byId("cage-sum").value + digit).slice(-2);
}

/**
 * With no sum, it only keeps its digits apart. One cell of a cage stands for all of it, so that its sum can be
 * corrected, and a cage that is made again keeps the sum that it had.
 */
export function makeCage() {
  const typed = byId("cage-sum").value.normalize("NFKC").trim();
  if (typed && !/^(?!0+$)\d{1,2}$/.test(typed)) return say(word("page-cage-bad-sum"), true);
  const { cages } = game.sheet;
  const whole = CELLS.filter((cell) => cages[cell] && cages[cell] === cages[selection.cursor]);
  const isSame = [1, whole.length].includes(selection.cells.length) && selection.cells.every((cell) => whole.includes(cell));
  if (isSame && !typed) return;
  const cells = isSame ? whole : selection.cells;
  const others = withoutCages().filter(([, cell]) => !cells.includes(cell));
  game.play([...others, ...editsIn(["cages"], cells, () => `${Math.min(...cells)}:${typed && Number(typed)}`)]);
  byId("cage-sum").value = "";
}

/** Backspace takes back a digit of the sum, and then the cage. */
export function takeBackCage() {
  if (byId("cage-sum").value) byId("cage-sum").value = byId("cage-sum").value.slice(0, -1);
  else removeCages();
}

const removeCages = () => game.play(withoutCages());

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

/** The edits that take away each cage that the selection meets. */
function withoutCages() {
  const { cages } = game.sheet;
  const met = selection.cells.map((cell) => cages[cell]);
  return editsIn(["cages"], CELLS.filter((cell) => cages[cell] && met.includes(cages[cell])), () => "");
}
