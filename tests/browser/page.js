// The page that `serve` shows, as a player uses it.

import assert from "node:assert/strict";

import { HOSTILE, PHONE, PUZZLE, assertFitsWidth, click, record, sees, test, until } from "./harness.js";

const SOLUTION = record("solve", PUZZLE).solution;
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const cell = (page, index) => page.getByRole("gridcell").nth(index);
const marks = (page, index) => cell(page, index).locator("small").allTextContents();
const digits = (page) =>
  page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.querySelector("span")?.textContent ?? ".").join(""));

async function load(page, address, text = PUZZLE) {
  await page.goto(address);
  await page.getByLabel("Paste one").fill(text);
  await click(page, "Load");
  await until(() => digits(page), /[1-9]/);
}

async function write(page, index, key) {
  await cell(page, index).click();
  await page.keyboard.press(key);
}

test("page: paste, make a mistake, be told, fix it, take a hint through its levels, finish", async (page, address) => {
  await load(page, address, PUZZLE.match(/.{9}/g).map((row) => [...row].join(" ")).join("\n"));
  assert.equal(await digits(page), PUZZLE);

  await write(page, 0, "3");
  await click(page, "Check");
  await sees(page, /the 3 in r1c1 is wrong/);
  assert.equal(await page.locator("#stage .fault").count(), 1);
  await write(page, 0, SOLUTION[0]);
  await click(page, "Check");
  await sees(page, /No mistakes/);

  const { levels, steps } = record("hint", PUZZLE, "--progress", await digits(page));
  for (const [level, button] of ["Hint", "Which technique?", "Show the pattern", "Show the answer"].entries()) {
    assert.ok(!(await page.locator("body").innerText()).includes(steps[0].text));
    await click(page, button);
    await until(async () => (await page.locator("body").innerText()).includes(level < 3 ? levels[level] : steps[0].text), true);
  }
  await click(page, "Apply the hint");
  const [{ row, col, digit }] = steps.at(-1).placements;
  await until(() => cell(page, 9 * row + col - 10).innerText(), String(digit));

  for (const [index, digit] of [...(await digits(page))].entries()) {
    if (digit === ".") await write(page, index, SOLUTION[index]);
  }
  await sees(page, /The grid is full, and correct/);
});

test("page: a hint on a wrong grid points to the mistake a little at a time", async (page, address) => {
  await load(page, address);
  await write(page, 0, "3");
  for (const words of [/There is a mistake in your grid\.\s*\n/, /Look at box 1/, /the 3 in r1c1 is wrong/]) {
    await page.keyboard.press("h");
    await sees(page, words);
  }
});

test("page: hints alone finish a puzzle that needs removals", async (page, address) => {
  await load(page, address);
  for (let before = PUZZLE; before.includes("."); before = await digits(page)) {
    await page.keyboard.press("h");
    await sees(page, /Hint 1 of 4/);
    await page.keyboard.type("hhh");
    await click(page, "Apply the hint");
    await until(async () => (await digits(page)) !== before, true);
  }
  assert.equal(await digits(page), SOLUTION);
});

test("page: the keyboard moves, pencils, erases, undoes and redoes", async (page, address) => {
  await load(page, address);
  for (const key of ["ArrowRight", "Shift+Digit5", "p", "1", "p"]) await page.keyboard.press(key);
  assert.deepEqual(await marks(page, 1), ["1", "5"]);
  await page.keyboard.press("Delete");
  assert.deepEqual(await marks(page, 1), []);
  for (const key of ["Control+z", "Control+z", "Control+y", "ArrowRight", "1", "Delete"]) await page.keyboard.press(key);
  assert.deepEqual(await marks(page, 1), ["1", "5"]);
  assert.equal(await digits(page), PUZZLE, "a given stays");
});

test("page: marks are filled in, and a true one crossed out is a mistake", async (page, address) => {
  await load(page, address);
  await click(page, "Fill marks");
  await until(() => marks(page, 0), ["1", "3", "5", "6"]);
  await write(page, 1, "3");
  assert.deepEqual(await marks(page, 0), ["1", "5", "6"]);
  await click(page, "Erase");
  assert.deepEqual(await marks(page, 0), ["1", "3", "5", "6"]);
  await write(page, 0, `Shift+Digit${SOLUTION[0]}`);
  await click(page, "Check");
  await sees(page, /the true digit of r1c1 is missing/);
});

test("page: the position survives a reload, and fits in a link", async (page, address) => {
  await load(page, address);
  await write(page, 0, "5");
  await write(page, 1, "Shift+Digit3");
  const position = async (page) => [await digits(page), await marks(page, 1), await page.locator(".given").count()];
  const before = await position(page);
  await page.reload();
  await until(() => position(page), before);

  await click(page, "Link");
  await sees(page, /on the clipboard/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => localStorage.clear());
  const other = await page.context().newPage();
  await other.goto(link);
  await until(() => position(other), before);
}, CLIPBOARD);

test("page: a puzzle pasted on the grid is loaded, and can be undone", async (page, address) => {
  await load(page, address);
  const { puzzle } = record("generate", "--seed", "1");
  await page.evaluate((text) => navigator.clipboard.writeText(text), puzzle);
  await page.keyboard.press("Control+v");
  await until(() => digits(page), puzzle);
  await click(page, "Undo");
  assert.equal(await digits(page), PUZZLE);
}, CLIPBOARD);

test("page: a puzzle is typed in, and must be proper to be played", async (page, address) => {
  await page.goto(address);
  await click(page, "Type one in");
  await page.keyboard.type(`9${PUZZLE.slice(1)}`);
  await click(page, "Start playing");
  await sees(page, /repeats 9/);
  await write(page, 0, "Delete");
  await click(page, "Start playing");
  await click(page, "Check");
  await sees(page, /No mistakes/);
  assert.equal(await digits(page), PUZZLE);
});

test("page: a practice puzzle needs the technique that was asked for", async (page, address) => {
  await page.goto(address);
  await page.getByLabel("Or make one").selectOption({ label: "Naked pair" });
  await click(page, "Make a puzzle");
  await sees(page, /Practice: Naked pair/);
  await click(page, "Compare");
  await sees(page, /The hardest technique used is naked pair/);
});

test("page: a click on a cell asks why, and why not", async (page, address) => {
  await load(page, address);
  await cell(page, 17).click();
  await click(page, "Why?");
  await sees(page, /Why r2c9\?/);
  await page.keyboard.press("End");
  await sees(page, /So r2c9 is 9/);
  await cell(page, 0).click();
  await sees(page, /Why r1c1\?/);
  await page.getByLabel("What to ask").selectOption("7");
  await sees(page, /r1c1 is not 7/);
});

test("page: the explanation is stepped through, and leaves the grid as it was", async (page, address) => {
  await load(page, address);
  await click(page, "Explain");
  await sees(page, /Solved in \d+ steps/);
  await page.keyboard.press("ArrowRight");
  await click(page, "Next");
  await sees(page, /Step 2 of/);
  await page.keyboard.press("Escape");
  assert.equal(await page.locator("#stage svg").count(), 0);
  assert.equal(await digits(page), PUZZLE);
});

test("page: only the known techniques are used, also after a reload", async (page, address) => {
  await load(page, address);
  await click(page, "Techniques");
  await page.getByLabel("Everything up to").selectOption({ label: "Naked single" });
  await click(page, "Done");
  await page.reload({ waitUntil: "networkidle" });
  await click(page, "Compare");
  await sees(page, /The allowed techniques get stuck/);
});

test("page: bad input is explained, and a hostile name stays text", async (page, address) => {
  await page.goto(address);
  await page.getByLabel("Paste one").fill(PUZZLE.slice(1));
  await click(page, "Load");
  await sees(page, /80 cells/);
  await load(page, address, `${PUZZLE} # ${HOSTILE}`);
  assert.equal(await page.locator("#name").textContent(), HOSTILE);
  assert.equal(await page.locator("img").count(), 0);
});

test("page: broken storage and a lost server do not break it", async (page, address) => {
  await page.addInitScript(() => localStorage.setItem("stepdoku.game.1", '{"position": 7}'));
  await load(page, address);
  await page.route("**/api/*", (route) => route.abort());
  await click(page, "Hint");
  await sees(page, /The server does not answer/);
});

test("page: it is played by touch on a phone", async (page, address) => {
  await load(page, address, `${PUZZLE} # ${"long name ".repeat(12)}`);
  await cell(page, 0).tap();
  await page.getByRole("button", { name: "5", exact: true }).tap();
  assert.equal(await cell(page, 0).innerText(), "5");
  await assertFitsWidth(page);
  await page.getByRole("button", { name: "Compare" }).tap();
  await sees(page, /Techniques compared/);
  await assertFitsWidth(page);
}, PHONE);
