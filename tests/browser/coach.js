// Hints and other answers, and studying a position.

import assert from "node:assert/strict";

import { PUZZLE, click, record, sees, test, until } from "./harness.js";
import { CLIPBOARD, applyHint, before, cell, digits, indexOf, labels, marks, open, press, saved, write } from "./support/player.js";

const text = (page) => page.locator("body").innerText();

test("coach: a mistake, then a hint, is given away level by level, and leads to its lesson", async (page, address) => {
  await open(page, address);
  await write(page, 0, "3");
  for (const words of [/There is a mistake in your grid\.\s*\n/, /Look at box 1/, /the 3 in r1c1 is wrong/]) {
    await press(page, "h");
    await sees(page, words);
  }
  await press(page, "Delete");
  const { levels, steps } = record("hint", PUZZLE);
  for (const [level, button] of ["Hint", "Which technique?", "Show the pattern", "Show the answer"].entries()) {
    assert.ok(!(await text(page)).includes(steps[0].text) && !(await text(page)).includes("Apply"));
    await click(page, button);
    await until(async () => (await text(page)).includes(level < 3 ? levels[level] : steps[0].text), true);
  }
  await page.locator(`.current a[href="learn.html#${steps[0].technique}"]`).waitFor({ state: "attached" });
  await click(page, "Apply");
  const [placed] = steps[0].placements;
  await until(() => cell(page, indexOf(placed)).innerText(), String(placed.digit));
  assert.equal(await page.locator("#grid small").count(), 0);
});

test("coach: Apply makes the one step that is shown, and keeps the player's notes", async (page, address) => {
  const { cells } = before("swordfish");
  const { steps } = record("hint", cells);
  const touched = steps.flatMap((step) => [...step.eliminations, ...step.placements]).map(indexOf);
  const own = [...cells].findIndex((digit, index) => digit === "." && !touched.includes(index));
  assert.ok(steps.length > 2);
  await open(page, address, { puzzle: PUZZLE, cells });
  // Notes that rule nothing out, so that the hint stays the same.
  await write(page, own, ...[..."123456789"].map((digit) => `Shift+Digit${digit}`));
  const note = await marks(page, own);
  assert.ok(note.length > 1);
  for (const step of steps) {
    const old = await labels(page);
    await applyHint(page);
    const changed = (await labels(page)).flatMap((label, index) => (label.split(" Cell")[0] !== old[index].split(" Cell")[0] ? index : []));
    assert.deepEqual(changed, step.placements.map(indexOf));
    for (const gone of step.eliminations) assert.match(await marks(page, indexOf(gone)), new RegExp(`^[^${gone.digit}]+$`));
    if (step !== steps[0]) continue;
    assert.equal(await page.locator("[role=gridcell]:has(small)").count(), 1 + new Set(step.eliminations.map(indexOf)).size);
    assert.equal(await marks(page, own), note);
    await sees(page, new RegExp(`That was step 1 of ${steps.length}`));
  }
});

test("coach: nothing is written behind an explanation", async (page, address) => {
  await open(page, address);
  await click(page, "Explain");
  await sees(page, /Solved in \d+ steps/);
  await press(page, "ArrowRight");
  await click(page, "Next");
  await sees(page, /Step 2 of/);
  await press(page, "5");
  await sees(page, /Close it to write/);
  await press(page, "Escape");
  assert.equal(await page.locator("#stage svg").count(), 0);
  assert.equal(await digits(page), PUZZLE);
});

test("coach: a click on a cell asks why, and a digit why not", async (page, address) => {
  await open(page, address);
  await cell(page, 17).click();
  await click(page, "Why?");
  await sees(page, /Why r2c9\?/);
  await press(page, "End");
  await sees(page, /So r2c9 is 9/);
  await cell(page, 0).click();
  await sees(page, /Why r1c1\?/);
  await press(page, "7");
  await sees(page, /r1c1 is not 7/);
});

test("coach: a practice puzzle needs its technique, and two techniques are compared", async (page, address) => {
  // Some seeds take far longer than others, so every run has the same one.
  await page.addInitScript(() => (Math.random = () => 0.5));
  await open(page, address);
  await click(page, "New");
  await click(page, "A new one");
  await page.getByText("One that needs").click();
  await page.getByLabel("One that needs").selectOption("x-wing");
  await click(page, "Make it");
  await sees(page, /Practice: X-wing/);
  await click(page, "Compare");
  await sees(page, /easiest way is with X-wing[^]*Toolkits/);
  await page.getByLabel("Compare…").selectOption("x-wing");
  await page.getByLabel("with…").selectOption("xy-wing");
  await until(() => page.locator("#answer .current").innerText(), /^(?![^]*Toolkits)[^]*XY-wing/);
});

test("coach: hints keep to the chosen techniques and say what to learn, but the course takes none away", async (page, address) => {
  await page.addInitScript(() => localStorage.setItem("stepdoku.course.1", '{"right": {"full-house": 3}}'));
  await open(page, address, { puzzle: PUZZLE, cells: before("swordfish").cells });
  await click(page, "Hint");
  await sees(page, /Hint 1 of 4[^]*your course has not come to[^]*Learn: /);

  await click(page, "Techniques");
  await page.getByLabel("Everything up to").selectOption("x-wing");
  await page.reload();
  await click(page, "Techniques");
  assert.equal(await page.getByLabel("Everything up to").inputValue(), "x-wing");
  await click(page, "Done");
  await click(page, "Hint");
  await sees(page, /No hint[^]*Learn: Swordfish/);
  await click(page, "Use every technique this once");
  await sees(page, /Hint 1 of 4/);
});

test("study: steps are listed by cost or progress, previewed and applied, and the path is exported", async (page, address) => {
  const position = before("swordfish");
  const listed = (sort) => record("steps", JSON.stringify(position), "--sort", sort).available;
  const list = page.getByLabel("Available steps");
  const column = async (pattern) => (await list.locator("option").allTextContents()).map((entry) => Number(pattern.exec(entry)[1]));
  await open(page, address, position);
  await click(page, "Steps");
  await until(() => column(/cost ([\d.]+)/), listed("cost").map((step) => step.cost).slice(0, 200));
  await page.getByLabel("Order of the steps").selectOption("progress");
  const available = listed("progress").slice(0, 200);
  await until(() => column(/fills (\d+)/), available.map((step) => step.progress));

  const chosen = available.findIndex((step) => step.notation && step.eliminations.length > 0);
  const { notation, eliminations } = available[chosen];
  await list.selectOption({ index: chosen });
  await click(page, "Notation");
  await until(async () => (await text(page)).includes(notation), true);
  assert.equal(await page.locator("#stage .removed").count(), eliminations.length);
  await click(page, "Apply");
  await sees(page, /Steps in your path: 1/);
  assert.ok(!(await marks(page, indexOf(eliminations[0]))).includes(eliminations[0].digit));

  await page.reload();
  await click(page, "Steps");
  await click(page, "Apply");
  await sees(page, /Steps in your path: 2/);
  const file = await saved(page, "Save walkthrough");
  assert.equal(file.match(/<section[^>]* data-step=/g).length, 2);
  await click(page, "Copy for a forum");
  await sees(page, /on the clipboard/);
  assert.ok((await page.evaluate(() => navigator.clipboard.readText())).includes(notation));
  await click(page, "Step back");
  await sees(page, /Steps in your path: 1/);
}, CLIPBOARD);
