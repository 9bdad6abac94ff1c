// The page says only what is so, and finds every mistake.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { PUZZLE, click, record, sees, test, until } from "./harness.js";
import { SOLUTION, applyHint, before, cell, digits, marks, open, paste, press, saved, write } from "./support/player.js";

const file = (name) => readFileSync(new URL(`../../${name}`, import.meta.url), "utf8");
const text = (page) => page.locator("body").innerText();
const answer = (page) => page.locator("#answer .current").innerText();

/** Each digit that has just two places in a box, marked in those. */
function snyderMarks() {
  const { candidates } = record("convert", PUZZLE, "--marks", "candidates", "--progress", JSON.stringify({ puzzle: PUZZLE, candidates: Array(81).fill("") }));
  const box = (index) => `${Math.floor(index / 27)}${Math.floor((index % 9) / 3)}`;
  const isPair = (index, digit) => candidates.filter((own, other) => box(other) === box(index) && own.includes(digit)).length === 2;
  return candidates.map((own, index) => [...own].filter((digit) => isPair(index, digit)).join(""));
}

test("truth: crossed-out truths are found, and placed, whatever cell has no marks", async (page, address) => {
  await open(page, address, record("convert", file("puzzles/hard.txt")));
  await click(page, "Fill marks");
  await until(() => marks(page, 0), /1/);
  await write(page, 0, "Shift+Digit1");
  await write(page, 79, "Delete");
  await click(page, "Check");
  await sees(page, /There is a mistake: the true digit of r1c1/);
  assert.doesNotMatch(await text(page), /are right/);
  await press(page, "Escape", "h");
  await sees(page, /There is a mistake in your grid/);
  await press(page, "h");
  await sees(page, /Look at box 1\./);
  for (const index of [42, 71]) await write(page, index, "Shift+Digit4");
  await click(page, "Check");
  await sees(page, /There are 3 mistakes/);
});

test("truth: right Snyder marks, pasted or typed as cell marks, are offered as box marks", async (page, address) => {
  const candidates = snyderMarks();
  const marked = candidates.findIndex(Boolean);
  await open(page, address);
  for (const [index, own] of candidates.entries()) if (own) await write(page, index, ...[...own].map((digit) => `Shift+Digit${digit}`));
  await click(page, "Check");
  await sees(page, /right as box marks/);
  await paste(page, JSON.stringify({ puzzle: PUZZLE, candidates }));
  await sees(page, /right as box marks/);
  assert.doesNotMatch(await text(page), /\d+ mistakes/);
  await click(page, "Take them as box marks");
  assert.deepEqual([await marks(page, marked), await marks(page, marked, "box")], ["", candidates[marked]]);
  await click(page, "Check");
  await sees(page, /No mistakes/);
});

test("truth: a broken clue is named as soon as it is broken, and by Check", async (page, address) => {
  const { puzzle, rules } = JSON.parse(file("tests/data/faults/repeat-in-cage.json"));
  await open(page, address, { puzzle, rules });
  for (const index of [20, 30]) await write(page, index, "3");
  await until(() => page.locator("#status").innerText(), /r3c3 and r4c4 are both 3 in the 8 cage/);
  await click(page, "Check");
  await until(() => answer(page), /r3c3 and r4c4 are both 3 in the 8 cage/);
  await write(page, 30, "Delete");
  await until(async () => /both 3/.test(await text(page)), false);
});

test("truth: a puzzle that lacks the solution that it came with gets no hint", async (page, address) => {
  await open(page, address);
  await paste(page, file("tests/data/faults/another-solution.json"));
  await sees(page, /came with its solution/);
  await page.reload();
  await click(page, "Hint");
  await sees(page, /came with its solution/);
});

test("truth: a technique that is unticked in the middle of a hint is not hinted", async (page, address) => {
  const { cells } = before("swordfish");
  assert.equal(record("hint", cells).steps.slice(1).some((step) => step.technique === "swordfish"), true);
  await open(page, address, { puzzle: PUZZLE, cells });
  await applyHint(page);
  await sees(page, /That was step 1/);
  await click(page, "Techniques");
  await page.getByLabel("Everything up to").selectOption("x-wing");
  await click(page, "Done");
  await click(page, "Hint");
  await sees(page, /No hint[^]*Learn: Swordfish/);
});

test("truth: a hint's steps are in the exported path, and steps from the list are help", async (page, address) => {
  await open(page, address, { puzzle: PUZZLE, cells: before("swordfish").cells });
  await applyHint(page);
  await applyHint(page);
  await click(page, "Steps");
  await sees(page, /Steps in your path: 2/);
  assert.equal((await saved(page, "Save walkthrough")).match(/<section[^>]* data-step=/g).length, 2);

  await open(page, address, { puzzle: PUZZLE, cells: `.${SOLUTION.slice(1)}` });
  await click(page, "Steps");
  await click(page, "Apply");
  await until(() => digits(page), SOLUTION);
  await until(() => page.locator("#ending-title").textContent(), "Solved!");
});

test("truth: Compare drops an old table, and names the real bottleneck of a beginner", async (page, address) => {
  await open(page, address, record("convert", file("puzzles/expert.txt")));
  await click(page, "Compare");
  await page.getByLabel("Compare…").selectOption("x-wing");
  await page.getByLabel("with…").selectOption("xy-wing");
  await until(() => answer(page), /Side by side/);
  await page.getByLabel("with…").selectOption("x-wing");
  await sees(page, /Choose two different techniques/);
  assert.doesNotMatch(await answer(page), /Side by side/);

  await click(page, "Techniques");
  await page.getByLabel("Everything up to").selectOption("naked-single");
  await click(page, "Done");
  await click(page, "Compare");
  await until(() => answer(page), /The bottleneck: step \d+, swordfish/);
});

test("truth: the clipboard is written during the click, as Safari demands", async (page, address) => {
  await page.addInitScript(() => {
    const during = async (read) => {
      if (window.event?.type !== "click") throw new DOMException("too late", "NotAllowedError");
      window.copied = await read();
    };
    navigator.clipboard.writeText = (own) => during(() => own);
    navigator.clipboard.write = ([item]) => during(async () => (await item.getType("text/plain")).text());
  });
  await open(page, address);
  await cell(page, 0).click();
  await click(page, "Steps");
  await click(page, "Apply");
  await sees(page, /Steps in your path: 1/);
  await click(page, "Copy for a forum");
  await sees(page, /Your path is on the clipboard/);
  assert.match(await page.evaluate(() => window.copied), /r\dc\d/);
});
