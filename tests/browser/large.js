// Boards of 12x12 and 16x16.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { PHONE, click, record, sees, tap, test, until } from "./harness.js";
import { cell, cutOff, digits, marks, open, paste, press, wishFor, write } from "./support/player.js";

const { puzzle } = readFileSync(new URL("../data/large.jsonl", import.meta.url), "utf8").trim().split("\n").map(JSON.parse).find(({ group }) => group === "16x16");
const HEX = puzzle.replace(/\w/g, (digit) => (parseInt(digit, 17) - 1).toString(16).toUpperCase());

test("large: a pasted 16x16 keeps its symbols on the pad, in marks, in a hint and after a reload, and zooms", async (page, address) => {
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await open(page, address);
  assert.ok(!fetched.some((url) => url.endsWith("wide.wasm")));
  await paste(page, HEX);
  await until(() => digits(page), HEX);
  assert.equal((await page.locator("#pad button:visible").allTextContents()).join(""), "0123456789ABCDEF");
  assert.deepEqual(await cutOff(page, "#grid, button"), []);

  const [index, { solution }] = [HEX.indexOf("."), record("solve", puzzle)];
  const right = (parseInt(solution[index], 17) - 1).toString(16).toUpperCase();
  await write(page, index, `Shift+${/\d/.test(right) ? "Digit" : "Key"}${right}`);
  assert.equal(await marks(page, index), right);
  await tap(page, right);
  await page.reload();
  await until(() => digits(page), HEX.replace(".", right));

  const { width } = await cell(page, index).boundingBox();
  await tap(page, "Zoom");
  assert.ok((await cell(page, index).boundingBox()).width > 1.9 * width);
  await page.locator("#window").evaluate((window) => window.scrollTo(window.scrollWidth, window.scrollHeight));
  const [view, last] = [await page.locator("#window").boundingBox(), await cell(page, 255).boundingBox()];
  const [above, beside] = await Promise.all((await page.locator("#rulers").getByText("16").all()).map((label) => label.boundingBox()));
  const isBetween = (value, from, length) => from <= value && value < from + length;
  assert.ok(isBetween(beside.x, view.x, last.width) && isBetween(beside.y, last.y, last.height), "the last row's number is beside it");
  assert.ok(isBetween(above.y, view.y, last.height) && isBetween(above.x, last.x, last.width), "the last column's number is above it");
  await press(page, "Control+z");
  await tap(page, "Zoom");
  for (const button of ["Hint", "Which technique?", "Show the pattern", "Show the answer"]) await click(page, button);
  const [{ text, placements: [{ row, col, digit }] }] = record("hint", HEX).steps;
  await sees(page, new RegExp(text.slice(-14)));
  await click(page, "Apply");
  await until(() => cell(page, 16 * row + col - 17).innerText(), (digit - 1).toString(16).toUpperCase());
}, PHONE);

test("large: only the rules that such a board takes are offered, and a tick on another waits", async (page, address) => {
  await open(page, address);
  await wishFor(page, 9, "Killer");
  await page.getByLabel("Size").selectOption("12");
  const offered = await page.locator("#kinds input:visible").evaluateAll((boxes) => boxes.map(({ value }) => value));
  assert.deepEqual(offered, ["jigsaw", "diagonals", "disjoint-groups", "anti-knight", "anti-king"]);
  await click(page, "My own");
  await click(page, "Type one in");
  await until(() => digits(page), ".".repeat(144));
  assert.equal(await page.locator("body").getAttribute("data-tool"), "givens");
  await click(page, "New");
  await page.getByLabel("Size").selectOption("9");
  assert.ok(await page.getByLabel("Killer", { exact: true }).isChecked());
});
