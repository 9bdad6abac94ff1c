// The course, as a learner uses it.

import assert from "node:assert/strict";

import { knownTechniques } from "../../web/src/learn/progress.js";
import { PHONE, assertAccessible, assertFitsWidth, click, record, sees, test, until } from "./harness.js";

const KEY = "stepdoku.course.1";
const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 667 } };

const follow = (page, name) => page.getByRole("link", { name, exact: true }).first().click();
const cell = (page, { row, col }) => page.getByRole("gridcell").nth(row * 9 + col - 10);

/** What the page's own module makes of its storage. It runs here, since the static site has it only in a bundle. */
async function known(page) {
  const stored = await page.evaluate((key) => localStorage.getItem(key), KEY);
  globalThis.localStorage = { getItem: () => stored };
  return knownTechniques();
}

/** Reads the drill as a screen reader would, and asks the program for the technique's steps in it. */
async function instances(page, technique) {
  await page.getByRole("grid").waitFor();
  const labels = await page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const puzzle = labels.map((label) => /, (\d)\./.exec(label)?.[1] ?? ".").join("");
  const marks = labels.map((label) => /Cell marks ([\d ]+)/.exec(label)?.[1].replaceAll(" ", "") ?? "");
  const position = JSON.stringify(marks.some(Boolean) ? { puzzle, candidates: marks, complete: true } : { puzzle });
  const steps = record("steps", position, "--only", technique).available;
  return { steps, solution: record("solve", puzzle).solution, marks, puzzle };
}

async function mark(page, candidates) {
  for (const candidate of candidates) {
    await cell(page, candidate).focus();
    await page.keyboard.press(String(candidate.digit));
  }
}

async function solve(page, technique) {
  const { steps, puzzle } = await instances(page, technique);
  const { placements, eliminations } = steps.at(-1);
  await mark(page, placements.length > 0 ? placements : eliminations);
  await page.keyboard.press("Enter");
  await sees(page, /Right!/);
  return puzzle;
}

test("learn: a first lesson is learned in three fresh drills, and stays learned", async (page, address) => {
  await page.goto(`${address}learn.html`);
  await sees(page, /0 of \d+ learned/);
  assert.equal(await known(page), null);
  await follow(page, "Start with: Full house");
  await sees(page, /just one open cell/);
  assert.equal(await page.locator(".stage .placed").count(), 1);
  await follow(page, "Practice");
  const seen = new Set();
  for (const round of [1, 2, 3]) {
    if (round > 1) await click(page, "Another drill");
    seen.add(await solve(page, "full-house"));
  }
  assert.equal(seen.size, 3);
  await sees(page, /You have learned this technique/);
  await follow(page, "Next: Hidden single");
  await sees(page, /only one place left/);
  await follow(page, "Course");
  await page.reload();
  await sees(page, /Continue with: Hidden single\s+1 of \d+ learned/);
  assert.deepEqual(await known(page), ["full-house"]);
});

test("learn: the course is in the catalogue's order, and every lesson and drill opens", async (page, address) => {
  await page.goto(`${address}learn.html`);
  await sees(page, /Forcing chains/);
  const lessons = await page.locator(".lessons a").evaluateAll((links) => links.map((link) => [link.hash.slice(1), link.textContent]));
  const ids = lessons.map(([id]) => id);
  assert.deepEqual([ids[0], ids.indexOf("x-wing") < ids.indexOf("aic"), ids.includes("guess")], ["full-house", true, false]);
  for (const [id, name] of lessons) {
    await page.goto(`${address}learn.html#${id}/drill`);
    await until(() => page.locator(".drill h1").allTextContents(), [name]);
  }
  for (const [id, words] of [["direct-pointing", /Direct pointing[^]*An example/], ["guess", /Guess\s[^]*Look for/], ["%<b>", /no such lesson/]]) {
    await page.goto(`${address}learn.html#${id}`);
    await sees(page, words);
  }
});

test("learn: rare techniques are drilled, and the last instance counts like the first", async (page, address) => {
  for (const technique of ["naked-quad", "jellyfish", "xy-chain"]) {
    await page.goto(`${address}learn.html#${technique}/drill`);
    await solve(page, technique);
    await follow(page, "Lesson");
    await sees(page, /Look for/);
  }
});

test("learn: a miss is explained, and a drill with a miss does not count", async (page, address) => {
  await page.goto(`${address}learn.html#x-wing/drill`);
  const { steps, solution, marks } = await instances(page, "x-wing");
  const index = marks.findIndex(Boolean);
  const truth = { row: Math.floor(index / 9) + 1, col: (index % 9) + 1, digit: Number(solution[index]) };
  // A mouse hits the candidate itself.
  const hit = () => cell(page, truth).locator("small", { hasText: String(truth.digit) }).click();
  // The first click only chooses the cell.
  await hit();
  assert.equal(await page.locator(".grid .removed").count(), 0);
  await hit();
  await click(page, "Check");
  await sees(page, new RegExp(`The ${truth.digit} in r${truth.row}c${truth.col} .*must stay`));
  await assertAccessible(page);
  await hit();
  await mark(page, steps[0].eliminations);
  await click(page, "Check");
  await sees(page, /Now try one without help/);
  await page.getByRole("img", { name: "0 of 3 drills right" }).waitFor();
});

test("learn: half an answer is right so far", async (page, address) => {
  await page.goto(`${address}learn.html#naked-triple/drill`);
  let { steps } = await instances(page, "naked-triple");
  while (steps.some((step) => step.eliminations.length < 2)) {
    await page.reload();
    ({ steps } = await instances(page, "naked-triple"));
  }
  await mark(page, steps[0].eliminations.slice(0, 1));
  await click(page, "Check");
  await sees(page, /Right so far/);
  await mark(page, steps[0].eliminations.slice(1));
  await click(page, "Check");
  await page.getByRole("img", { name: "1 of 3 drills right" }).waitFor();
});

test("learn: hints lead up to the answer", async (page, address) => {
  await page.goto(`${address}learn.html#skyscraper/drill`);
  await click(page, "Hint");
  await sees(page, /Look at/);
  await click(page, "Hint");
  assert.equal(await page.locator(".stage .removed").count(), 0);
  await click(page, "Show me");
  await page.locator(".stage .removed").first().waitFor();
  await assertAccessible(page);
  assert.equal(await page.evaluate((key) => localStorage.getItem(key), KEY), null);
});

test("learn: a term leads to the glossary", async (page, address) => {
  await page.goto(`${address}learn.html#full-house`);
  await follow(page, "house");
  await until(() => page.locator(":focus").innerText(), /^House\s+A row, a column or a box/);
  await page.goBack();
  await sees(page, /just one open cell/);
});

test("learn: stored progress opens, and two tabs add to it", async (page, address) => {
  await page.goto(`${address}learn.html`);
  await page.evaluate((key) => localStorage.setItem(key, '{"right":{"x-wing":3,"pointing":1,"aic":"bad"}}'), KEY);
  const other = await page.context().newPage();
  await other.goto(`${address}learn.html#swordfish`);
  await other.getByLabel("I know this technique").check();
  await sees(page, /2 of \d+ learned/);
  await page.getByLabel("I know all of these").first().check();
  assert.deepEqual((await known(page)).sort(), ["full-house", "hidden-single", "naked-single", "swordfish", "x-wing"]);
});

test("learn: it says so when the browser cannot save", async (page, address) => {
  await page.addInitScript(() => (Storage.prototype.setItem = () => { throw new Error("full"); }));
  await page.goto(`${address}learn.html#full-house/drill`);
  await solve(page, "full-house");
  await sees(page, /cannot save/);
});

test("learn: on a phone the grid, the task and the digits are in view together", async (page, address) => {
  await page.goto(`${address}learn.html#pointing/drill`);
  const { steps } = await instances(page, "pointing");
  const check = page.getByRole("button", { name: "Check" });
  const { y, height } = await check.boundingBox();
  assert.ok(y + height <= SMALL_PHONE.viewport.height);
  for (const victim of steps[0].eliminations) {
    await cell(page, victim).tap();
    await page.getByRole("group", { name: "Digits" }).getByRole("button", { name: String(victim.digit) }).tap();
  }
  await check.tap();
  await sees(page, /Right!/);
}, SMALL_PHONE);

for (const colorScheme of ["light", "dark"]) {
  test(`learn: every screen fits a narrow phone and passes axe, ${colorScheme}`, async (page, address) => {
    for (const [name, words] of [["", /learned/], ["aic", /An example/], ["aic/drill", /Show me/], ["glossary", /Bivalue/]]) {
      await page.goto(`${address}learn.html#${name}`);
      await sees(page, words);
      await assertFitsWidth(page);
      await assertAccessible(page);
    }
  }, { ...PHONE, viewport: { width: 320, height: 568 }, colorScheme });
}
