// The first screen, and playing by thumb.

import assert from "node:assert/strict";

import { IS_STATIC, PHONE, PUZZLE, click, record, sees, tap, test, until } from "./harness.js";
import { before, cell, digits, labels, open, paste, press, wishFor } from "./support/player.js";

const sized = (width, height) => ({ ...PHONE, viewport: { width, height } });
const boxOf = (page, selector) => page.locator(selector).boundingBox();

test("thumb: the first screen has few buttons, all of 44 px, and they fill a tall phone", async (page, address) => {
  await open(page, address);
  const buttons = await page.locator("button:visible").evaluateAll((all) => all.map((one) => [one.ariaLabel ?? one.textContent, one.offsetWidth, one.offsetHeight]));
  assert.deepEqual(buttons.map(([name]) => name), ["Pause", "New", "Menu", "Undo", "Pencil", "More", "Hint", ..."123456789", "Erase"]);
  assert.deepEqual(buttons.filter(([, width, height]) => Math.min(width, height) < 44), []);
  const pad = await boxOf(page, "#pad");
  assert.ok(pad.y + pad.height > 780);
}, sized(375, 812));

test("thumb: an upright tablet has the pad under a large grid", async (page, address) => {
  await open(page, address);
  const [grid, pad] = [await boxOf(page, "#grid"), await boxOf(page, "#pad")];
  assert.ok(grid.width > 560 && pad.y > grid.y + grid.height && pad.y + pad.height > 980);
}, sized(768, 1024));

test("thumb: a digit is cleared by pressing it again, or chosen first, and a swatch colors the selection", async (page, address) => {
  await open(page, address);
  for (const button of ["5", "5"]) await tap(page, button);
  assert.equal(await digits(page), PUZZLE);
  for (const button of ["Digit first", "3"]) await tap(page, button);
  assert.equal(await digits(page), PUZZLE);
  for (const index of [1, 80]) await cell(page, index).tap();
  assert.equal(await digits(page), `.3${PUZZLE.slice(2, 80)}3`);
  for (const button of ["Digit first", "Color", "Brown"]) await tap(page, button);
  assert.match((await labels(page))[80], /Brown/);
  assert.equal(await page.locator(".swatch:visible").count(), 9);
}, PHONE);

test("thumb: a pause hides the grid and stops the clock", async (page, address) => {
  await page.clock.install();
  await open(page, address);
  await click(page, "Pause");
  const time = await page.locator("#time").textContent();
  await page.clock.runFor(5000);
  await press(page, "5");
  assert.deepEqual([await page.locator("#grid").isVisible(), await page.locator("#time").textContent()], [false, time]);
  await click(page, "Resume");
  await page.clock.runFor(5000);
  assert.notEqual(await page.locator("#time").textContent(), time);
  assert.equal(await digits(page), PUZZLE);
});

test("thumb: a hint leads on to Steps, notation comes when asked for, and a message covers no control", async (page, address) => {
  const position = before("swordfish");
  await open(page, address, position);
  await cell(page, 2).tap();
  await tap(page, "5");
  await sees(page, /r1c3 is a given/);
  const [message, tools] = [await boxOf(page, "#status"), await boxOf(page, "#tools")];
  assert.ok(message.y + message.height <= tools.y + 1);
  await tap(page, "Hint");
  await page.locator("#further").getByRole("button", { name: "Steps" }).tap();
  const { available } = record("steps", JSON.stringify(position));
  const index = available.findIndex((step) => step.notation);
  await page.getByLabel("Available steps").selectOption({ index });
  const notation = page.locator("#answer").getByText(available[index].notation);
  await notation.waitFor({ state: "attached" });
  assert.equal(await notation.isVisible(), false);
  await tap(page, "Notation");
  await notation.waitFor();
}, sized(375, 812));

test("thumb: a paste heeds the chosen size, and one of several puzzles is picked", async (page, address) => {
  const small = record("generate", "--size", "6", "--seed", "1").puzzle;
  await open(page, address);
  await wishFor(page, 6);
  await click(page, "Close");
  await paste(page, small);
  await until(() => digits(page), small);
  await paste(page, `${PUZZLE}\n${record("generate", "--seed", "2").puzzle}`);
  await page.getByRole("button", { name: /^Puzzle 1/ }).click();
  await until(() => digits(page), PUZZLE);
});

test("thumb: Techniques lists what the puzzle can use, and an empty list of steps leads on", async (page, address) => {
  await open(page, address, { puzzle: PUZZLE, cells: before("swordfish").cells });
  await click(page, "Techniques");
  assert.match(await page.locator("#tiers").innerText(), /^(?![^]*Cage)[^]*Pointing/);
  await page.getByLabel("Everything up to").selectOption("naked-single");
  await click(page, "Done");
  await click(page, "Steps");
  await click(page, "Show the next step");
  await sees(page, /Hint 2 of 4/);
});

if (!IS_STATIC) {
  test("serve: a page that cannot reach its engine says so, and tries again", async (page, address) => {
    await page.route("**/api/*", (route) => route.abort());
    await page.goto(address);
    await sees(page, /could not be reached/);
    await page.unroute("**/api/*");
    await click(page, "Try again");
    await sees(page, /Daily/);
    await page.route("**/api/*", (route) => route.abort());
    await click(page, "Hint");
    await sees(page, /does not answer/);
    await page.unroute("**/api/*");
    await click(page, "Try again");
    await sees(page, /Hint 1 of 4/);
  });
}
