// Setting a puzzle, and playing one that somebody else has set.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { HOSTILE, PHONE, assertAccessible, click, record, sees, tap, test, until } from "./harness.js";
import { CLIPBOARD, cell, copied, cutOff, digits, drag, labels, marks, open, paste, press, wishFor, write } from "./support/player.js";

const standing = (page) => page.locator("#standing").textContent();
const indexesOf = ({ cells }) => cells.map((name) => 9 * name[1] + Number(name[3]) - 10);
const link = (name) => readFileSync(new URL(`../data/links/${name}.txt`, import.meta.url), "utf8");

test("setting: a thermo puzzle is set from an empty grid, broken, told why, test-played and shared", async (page, address) => {
  const { puzzle, rules } = record("generate", "--rules", "thermo", "--level", "easy", "--seed", "1");
  await open(page, address);
  await click(page, "Set a puzzle");
  await drag(page, [0, 1, 2, 3, 4, 5, 6, 7]);
  await until(async () => [await standing(page), await marks(page, 0), await marks(page, 7)], ["Several solutions", "12", "89"]);
  await drag(page, [18, 9, 10, 11, 2]);
  await until(() => standing(page), "No solution");
  await click(page, "Why not?");
  await sees(page, /cannot hold together: the thermometer from r1c1; the thermometer from r3c1/);
  await assertAccessible(page);
  await press(page, "Escape", "Control+z", "Control+z");

  for (const clue of rules.clues) await drag(page, indexesOf(clue));
  await click(page, "Givens");
  await write(page, 0, ...puzzle);
  await sees(page, /One solution[^]*Break-in: [^]*Hardest: /);
  await click(page, "Details");
  await page.getByLabel("Title").fill(HOSTILE);
  await page.getByLabel("Author").fill("A setter");
  await click(page, "Done");
  for (const button of ["SudokuPad link", "Link"]) {
    const shared = record("convert", await copied(page, button));
    assert.deepEqual([shared.puzzle, shared.rules, shared.name, shared.author], [puzzle, rules, HOSTILE, "A setter"]);
  }
  await click(page, "Test-play");
  await click(page, "Hint");
  await sees(page, /Hint 1 of 4/);
  await click(page, "Back to my game");
  await page.reload();
  await until(() => standing(page), "One solution");
}, CLIPBOARD);

test("setting: by touch, a clue is drawn, given its number, changed and deleted", async (page, address) => {
  await open(page, address);
  await tap(page, "Set a puzzle");
  const touch = await page.context().newCDPSession(page);
  for (const [type, index] of [["touchStart", 0], ["touchMove", 1], ["touchMove", 2], ["touchEnd"]]) {
    const box = index === undefined ? undefined : await cell(page, index).boundingBox();
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: box ? [{ x: box.x + box.width / 2, y: box.y + box.width / 2 }] : [] });
  }
  await until(() => marks(page, 2), "3456789");
  await cell(page, 1).tap();
  await tap(page, "Thermometer");
  await page.getByLabel("Kind of clue").selectOption({ label: "Cage" });
  await cell(page, 1).tap();
  for (const button of ["6", "Add"]) await tap(page, button);
  await until(() => marks(page, 2), "123");
  assert.deepEqual(await cutOff(page, "#grid, #entry button"), []);
  await tap(page, "Delete");
  await until(() => marks(page, 2), "");
  await tap(page, "Undo");
  await until(() => marks(page, 2), "123");
}, PHONE);

test("setting: a mistyped killer has its running total, and a lead", async (page, address) => {
  await open(page, address);
  await wishFor(page, 4, "Killer");
  await click(page, "Type one in");
  for (const [cells, sum] of [[[0, 1], "3"], [[2, 3], "7"], [[4, 5], "7"], [[6, 7], "4"]]) {
    await drag(page, cells);
    for (const button of [sum, "Add"]) await click(page, button);
    if (cells[0] === 2) await until(() => page.locator("#tally").textContent(), /10/);
  }
  await click(page, "Play");
  await until(() => page.locator("#answer").innerText(), /11[^]*10/);
});

test("links: the rules are shown as they were read, and a line's kind is corrected", async (page, address) => {
  await open(page, address);
  await paste(page, link("line-of-no-kind"));
  await sees(page, /known in part[^]*read as follows/);
  await assertAccessible(page);
  await page.getByText("Correct a line's kind").click();
  const line = page.locator("#lines select").first();
  await line.selectOption({ label: "Palindrome" });
  await sees(page, /solution breaks that rule/);
  await line.selectOption({ label: "Renban" });
  await sees(page, /^(?![^]*known in part)[^]*The line is corrected/);
});

test("links: fog hides givens until a right digit clears it, or the player lifts it", async (page, address) => {
  const text = link("fog");
  const { puzzle } = record("convert", text);
  await open(page, address);
  await paste(page, text);
  await sees(page, /This puzzle has fog/);
  await click(page, "Close");
  const fogged = async () => (await labels(page)).filter((label) => label.includes("In the fog")).length;
  await until(fogged, 72);
  assert.notEqual(await digits(page), puzzle);
  await write(page, 20, record("solve", text).solution[20]);
  await until(fogged, 67);
  await click(page, "Explain");
  await sees(page, /would show what the fog hides/);
  await click(page, "Lift the fog");
  await until(fogged, 0);
});
