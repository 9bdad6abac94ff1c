// Playing, in a grid that is the player's own.

import assert from "node:assert/strict";

import { PUZZLE, click, record, sees, test, until } from "./harness.js";
import { SOLUTION, cell, digits, labels, marks, open, press, write } from "./support/player.js";

const indexes = (page, selector) =>
  page.$$eval("[role=gridcell]", (cells, selector) => cells.flatMap((cell, index) => (cell.matches(selector) ? index : [])), selector);

test("writing: a first visit has a puzzle at once, and each level has one of the day", async (page, address) => {
  await page.clock.setFixedTime(new Date(2027, 0, 15, 12));
  await page.goto(address);
  await sees(page, /Daily, Jan 15, 2027\s+Easy/);
  const easy = await digits(page);
  assert.equal(record("rate", easy).level, "easy");
  await click(page, "New");
  await page.getByRole("group", { name: "Today's" }).getByRole("button", { name: "Hard" }).click();
  await sees(page, /2027\s+Hard/);
  assert.equal(record("rate", await digits(page)).level, "hard");

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await until(() => digits(page), easy);
  await page.clock.setFixedTime(new Date(2027, 0, 16, 12));
  await click(page, "New");
  await page.getByRole("button", { name: "Easy" }).first().click();
  await sees(page, /Daily, Jan 16/);
  assert.notEqual(await digits(page), easy);
});

test("writing: several cells get cell marks and box marks, which look different", async (page, address) => {
  await open(page, address);
  await press(page, "Shift+ArrowRight", "Shift+Digit5", "b", "1", "b", "p", "3", "3", "p");
  for (const index of [0, 1]) assert.deepEqual([await marks(page, index), await marks(page, index, "box")], ["5", "1"]);
  const look = (kind) => cell(page, 0).locator(kind).evaluate((mark) => getComputedStyle(mark).boxShadow);
  assert.notEqual(await look(".by-cell"), await look(".by-box"));
  await press(page, "b", "Delete");
  assert.deepEqual([await marks(page, 1), await marks(page, 1, "box")], ["5", ""]);

  await cell(page, 10).hover();
  await page.mouse.down();
  for (const index of [11, 12]) await cell(page, index).hover();
  await page.mouse.up();
  await cell(page, 80).click({ modifiers: ["Control"] });
  assert.deepEqual(await indexes(page, "[aria-selected=true]"), [10, 11, 12, 80]);
  await write(page, 2, "b", "1", "Delete");
  assert.equal(await digits(page), PUZZLE, "a given stays");
});

test("writing: a digit is highlighted with its marks, and cells and marks are colored", async (page, address) => {
  await open(page, address);
  await press(page, "Shift+Digit5");
  await click(page, "Highlight");
  await click(page, "5");
  assert.deepEqual(await indexes(page, ".lit, :has(.lit)"), [0, ...[...PUZZLE].flatMap((digit, index) => (digit === "5" ? index : []))]);

  await click(page, "Color");
  await click(page, "Blue");
  await press(page, "x", "x");
  await click(page, "5");
  await page.reload();
  await until(async () => (await labels(page))[0], "r1c1, empty. Cell marks 5. Blue. Mark 5: Green.");
  await press(page, "c");
  await click(page, "Clear all");
  assert.equal((await labels(page))[0], "r1c1, empty. Cell marks 5.");
});

test("writing: marks filled over a wrong digit lose no candidate", async (page, address) => {
  await open(page, address);
  await write(page, 1, SOLUTION[0]);
  await click(page, "Fill marks");
  await until(() => marks(page, 0), "136");
  await click(page, "Erase");
  await until(() => marks(page, 0), "1356");
  assert.equal(await marks(page, 1), "135");
  await click(page, "Check");
  await sees(page, /No mistakes/);
  await write(page, 0, `Shift+Digit${SOLUTION[0]}`);
  await click(page, "Check");
  await sees(page, /the true digit of r1c1 is missing/);
});

test("writing: a puzzle is typed in with Backspace, and must be proper to be played", async (page, address) => {
  await open(page, address);
  await click(page, "New");
  await click(page, "Type one in");
  await page.keyboard.type("9.4");
  await press(page, "Backspace");
  await page.keyboard.type(PUZZLE.slice(2));
  assert.equal(await digits(page), `9${PUZZLE.slice(1)}`);
  await click(page, "Play");
  await sees(page, /repeats 9/);
  await write(page, 0, "Delete");
  await click(page, "Play");
  await sees(page, /Expert/);
  await press(page, "Control+z");
  assert.equal(await digits(page), PUZZLE);
});

test("writing: clashes and used-up digits show, the timer hides, and the last digit ends the game", async (page, address) => {
  await open(page, address, { puzzle: PUZZLE, cells: `.${SOLUTION.slice(1)}` });
  const left = () => page.$$eval("#pad button:not([id], [hidden])", (keys) => keys.map((key) => key.title === "Used up" || key.title));
  await until(left, Array(9).fill(true).with(4, "1 to go"));
  await sees(page, /0:0[1-9]/);
  await click(page, "Menu");
  await page.getByLabel("Show timer").uncheck();
  await page.reload();
  await sees(page, /Expert/);
  assert.equal(await page.locator("#time").textContent(), "");

  await press(page, "1");
  await sees(page, /full, but some digits clash/);
  assert.deepEqual(await indexes(page, ".clash"), [0, 1, 9 * [...Array(9).keys()].find((row) => SOLUTION[9 * row] === "1")]);
  await press(page, "5");
  await sees(page, /Solved, without a hint!\s+Time\s+0:(?!00)/);
  await click(page, "Play another");
  await until(() => digits(page), /\./);
  await click(page, "Games");
  await sees(page, /Expert · .*\s+Solved/);
});
