// Other boards and rules: playing them, typing them in, and printing.

import assert from "node:assert/strict";

import { PHONE, assertAccessible, click, record, sees, test, until } from "./harness.js";
import { CLIPBOARD, cutOff, digits, drag, fillIn, labels, marks, open, press, wishFor, write } from "./support/player.js";

const made = (...wishes) => record("generate", "--seed", "1", "--level", "easy", ...wishes);
const KILLER = made("--rules", "killer");

/** Waits for the board under the grid too, which comes a moment after the digits. */
const showsBoard = (page, size) => until(() => page.locator("#paper .labels").textContent(), "112233445566778899".slice(0, 2 * size));

const cellsOf = ({ cells }, size) => cells.map((name) => size * (name[1] - 1) + (name[3] - 1));
const text = (page, id) => page.locator(`#${id}`).textContent();

for (const [name, position] of [["6×6", made("--size", "6")], ["Jigsaw", made("--rules", "jigsaw")], ["Killer", KILLER]]) {
  test(`variants: a digit is written, found to clash and erased, and a hint is applied: ${name}`, async (page, address) => {
    const { size } = position.rules;
    const { steps } = record("hint", JSON.stringify(position));
    await open(page, address, position);
    await showsBoard(page, size);
    assert.equal(await text(page, "name"), name);

    const [first, second] = [...position.puzzle.slice(0, size).matchAll(/\./g)].map(({ index }) => index);
    for (const index of [first, second]) await write(page, index, "1");
    await until(async () => (await labels(page))[first], /It clashes/);
    await press(page, "Control+z", "Control+z");

    for (const step of steps) {
      await click(page, "Hint");
      for (const button of ["Which technique?", "Show the pattern", "Show the answer"]) await click(page, button);
      await until(async () => (await text(page, "answer")).includes(step.text), true);
      assert.deepEqual(await page.locator("#stage svg").boundingBox(), await page.locator("#paper svg").boundingBox());
      await click(page, "Apply");
      await page.locator("#coach").waitFor({ state: "hidden" });
    }
    const [{ row, col, digit }] = steps.at(-1).placements;
    assert.equal((await digits(page))[size * (row - 1) + col - 1], String(digit));
  });
}

test("variants: a fresh one is made and finished, and the next is of its kind", async (page, address) => {
  await page.addInitScript(() => (Math.random = () => 0.5));
  await open(page, address);
  await wishFor(page, 4, "Diagonals");
  const level = (name) => page.getByRole("group", { name: "A new one" }).getByRole("button", { name }).click();
  await level("Extreme");
  await sees(page, /No puzzle of that level turned up\. Try again/);
  await level("Easy");
  await showsBoard(page, 4);
  await sees(page, /4×4 · Diagonals[^]*Each diagonal/);
  const puzzle = await digits(page);
  const { solution } = record("solve", JSON.stringify({ puzzle, rules: { size: 4, clues: [{ kind: "diagonals" }] } }));
  await press(page, "9");
  assert.deepEqual([await digits(page), await page.locator("#pad button:visible").count()], [puzzle, 5]);
  await fillIn(page, solution);
  await sees(page, /Solved, without a hint/);
  await page.reload();
  await click(page, "Play another");
  // The same seed and the same wishes lead back to this game.
  await sees(page, /You had begun this puzzle/);
});

test("variants: a reload keeps the game, and its link opens it", async (page, address) => {
  await open(page, address, made("--size", "6", "--rules", "jigsaw,killer"));
  await showsBoard(page, 6);
  await write(page, 35, "Shift+Digit6", "ArrowUp", "2");
  await page.getByTitle("5 to go").waitFor();
  assert.match((await labels(page))[35], /^r6c6, empty\. Cell marks 6\. Region \d\. .*cage/i);
  const look = async (tab) => [await labels(tab), await tab.locator("#paper").innerHTML()];
  const shown = await look(page);
  await page.reload();
  await until(() => look(page), shown);

  await click(page, "Link");
  await sees(page, /on the clipboard/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto(`${address}learn.html`);
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await until(() => look(page), shown);
}, CLIPBOARD);

test("variants: a jigsaw is typed in, with one stroke for each region", async (page, address) => {
  const { puzzle, rules } = made("--size", "6", "--rules", "jigsaw");
  const regionsOf = (map) => [...new Set(map)].map((label) => [...map].flatMap((own, index) => (own === label ? index : [])));
  const shown = async () => regionsOf((await labels(page)).map((label) => /Region (\d)/.exec(label)?.[1]));
  await open(page, address);
  await wishFor(page, 6, "Jigsaw");
  await click(page, "Type one in");
  await showsBoard(page, 6);
  await drag(page, [2, 3]);
  await sees(page, /not finished: the region at r1c1 has 7 cells/);
  await assertAccessible(page);
  await click(page, "Undo");
  await until(() => text(page, "rules-fault"), "");

  for (const region of regionsOf(rules.regions)) await drag(page, region);
  await until(shown, regionsOf(rules.regions));
  await click(page, "Givens");
  await write(page, 0, ...puzzle);
  await click(page, "Play");
  await sees(page, /6×6 · Jigsaw\s+Easy/);
  assert.deepEqual([await digits(page), await shown()], [puzzle, regionsOf(rules.regions)]);
});

test("variants: a killer's cages are entered, and show their combinations", async (page, address) => {
  const cages = made("--size", "4", "--rules", "killer").rules.clues;
  const sums = async () => (await page.locator("#paper .sum text").allTextContents()).map(Number).sort();
  await open(page, address);
  await wishFor(page, 4, "Killer");
  await click(page, "Type one in");
  await showsBoard(page, 4);
  await drag(page, [0, 1]);
  await press(page, "9", "Enter");
  await sees(page, /cannot make 9/);
  await until(sums, []);

  await drag(page, [0, 1]);
  await click(page, "5");
  await click(page, "Add");
  await until(sums, [5]);
  await click(page, "Play");
  await sees(page, /more than one solution/);
  for (const cage of cages) {
    await drag(page, cellsOf(cage, 4));
    await press(page, ...String(cage.sum), "Enter");
  }
  await until(sums, cages.map(({ sum }) => sum).sort());
  await click(page, "Play");
  await sees(page, /4×4 · Killer\s+Easy/);

  await click(page, "Edit");
  await click(page, "Cages");
  await write(page, 0, "Delete");
  await until(async () => (await sums()).length, cages.length - 1);

  await open(page, address, { puzzle: KILLER.puzzle, rules: { size: 9, clues: [{ kind: "cage", cells: ["r1c1", "r1c2"], sum: 7 }] } });
  await until(() => text(page, "combinations"), /1\+6.*2\+5.*3\+4/);
  await write(page, 1, "5");
  await until(() => text(page, "combinations"), /: 2\+5\.?$/);
});

for (const [width, height] of [[320, 568], [568, 320]]) {
  test(`variants: at ${width}x${height} a killer's controls, combinations and rules are in reach`, async (page, address) => {
    await open(page, address, KILLER);
    await until(() => text(page, "combinations"), /\d\+\d/);
    await click(page, "Fill marks");
    await until(() => marks(page, 0), /\d/);
    assert.deepEqual(await cutOff(page, "#grid, button, a"), []);
    await click(page, "Rules");
    await sees(page, /digits add up/);
    await click(page, "Close");
    await click(page, "Edit");
    for (const tool of ["Cages", "Regions"]) {
      await click(page, tool);
      assert.deepEqual(await cutOff(page, "#grid, button, a, #setting p"), []);
    }
  }, { ...PHONE, viewport: { width, height } });
}

test("print: the puzzle on one page, without the player's digits or with them, and a sheet of six fresh ones", async (page, address) => {
  await page.context().addInitScript(() => {
    Math.random = () => 0.5;
    window.print = () => (window.printed = [...document.querySelectorAll("section.page")].map((sheet) => sheet.querySelectorAll("svg").length));
  });
  async function printed(button) {
    const [tab] = await Promise.all([page.context().waitForEvent("page"), button.click()]);
    await tab.waitForURL(/print/);
    return tab;
  }
  await open(page, address, KILLER);
  await press(page, "5");
  await click(page, "Menu");
  const one = await printed(page.getByRole("button", { name: "Print", exact: true }));
  await until(() => one.evaluate(() => window.printed), [1]);
  const drawn = (parts) => one.locator("svg").first().locator(parts).allTextContents();
  assert.deepEqual([(await drawn(".sum text")).length, (await drawn(".givens, .entries")).join("")], [KILLER.rules.clues.length, ""]);
  await one.close();

  await click(page, "Menu");
  const begun = await printed(page.getByRole("button", { name: "Print my progress" }));
  await until(() => begun.locator("svg .entries").allTextContents(), ["5"]);
  await begun.close();

  await wishFor(page, 4);
  await page.getByText("A sheet of six").click();
  const sheet = page.locator("#sheet");
  const six = await printed(sheet);
  await until(() => six.evaluate(() => window.printed), [6, 6]);
  await six.close();
  await page.locator("#sheet-level").selectOption("extreme");
  await sees(await printed(sheet), /^No puzzle of that level turned up\. Try again/);
});
