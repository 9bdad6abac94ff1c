// Phones, the keyboard alone, and screen readers.

import assert from "node:assert/strict";

import { PHONE, PUZZLE, assertAccessible, assertFitsWidth, click, sees, tap, test, until } from "./harness.js";
import { SOLUTION, cell, cutOff, digits, open, press } from "./support/player.js";

for (const [width, height] of [[375, 667], [320, 568], [667, 375], [568, 320]]) {
  test(`access: at ${width}x${height} the grid, a hint's words and the digits are in view together`, async (page, address) => {
    await open(page, address, { puzzle: PUZZLE, name: "long name ".repeat(12) });
    assert.deepEqual(await cutOff(page, "#grid, button, a"), []);
    await tap(page, "Color");
    assert.deepEqual(await cutOff(page, "#grid, button, a"), []);
    await tap(page, "More");
    for (const button of ["Hint", "Which technique?", "Show the pattern", "Show the answer"]) {
      await tap(page, button);
      await page.locator("#answer .current").waitFor();
      assert.deepEqual(await cutOff(page, "#grid, #entry button, #corner button, .controls button"), []);
      const [words, room] = await Promise.all([".current .words p", "#reading"].map((part) => page.locator(part).first().boundingBox()));
      assert.ok(words.y >= room.y && words.y + Math.min(words.height, 36) <= room.y + room.height, "two lines can be read");
    }
    await assertFitsWidth(page);
    await tap(page, "5");
    assert.equal(await cell(page, 0).innerText(), "5");
  }, { ...PHONE, viewport: { width, height } });
}

test("access: a puzzle is typed in by touch alone", async (page, address) => {
  await open(page, address);
  for (const button of ["New", "Type one in", "Blank", "Blank", "4", "Erase", "9"]) await tap(page, button);
  assert.equal(await digits(page), "..9".padEnd(81, "."));
  const places = (selector) => page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect()).map(({ x, y }) => [x + 9, y + 9]));
  const keys = await places("#pad button:not(#erase)");
  for (const symbol of PUZZLE.slice(3)) await page.touchscreen.tap(...keys.at(symbol === "." ? -1 : symbol - 1));
  await tap(page, "Play");
  await sees(page, /Hint/);
  await cell(page, 1).tap();
  await tap(page, "1");
  assert.equal(await digits(page), `.1${PUZZLE.slice(2)}`);
}, PHONE);

test("access: the keyboard alone reaches the steps, applies one, and returns to the grid", async (page, address) => {
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  async function tabTo(name) {
    for (let tabs = 0; (await focused()) !== name; tabs += 1) {
      assert.ok(tabs < 40, `Tab does not reach ${name}`);
      await press(page, "Tab");
    }
  }
  await open(page, address);
  for (const name of ["Menu", "Steps"]) {
    await tabTo(name);
    await press(page, "Enter");
  }
  await sees(page, /Steps in your path: 0/);
  await until(focused, "Answer");
  await tabTo("Available steps");
  await press(page, "Enter");
  await sees(page, /Steps in your path: 1/);
  await press(page, "Escape", "ArrowRight");
  assert.equal(await focused(), "r1c2, empty.");
});

for (const [colorScheme, options] of [["light", {}], ["dark", PHONE]]) {
  test(`access: axe finds no fault on any screen, ${colorScheme}`, async (page, address) => {
    await open(page, address, { puzzle: PUZZLE, cells: `..${SOLUTION.slice(2)}` });
    await press(page, "Shift+Digit5", "ArrowRight", "Alt+Digit1", "c", " ");
    await assertAccessible(page);
    for (const button of ["Hint", "Why?", "Steps", "Compare", "New", "Menu", "Games", "Your record", "Techniques"]) {
      await click(page, button);
      await page.locator("#answer .current, dialog[open]").waitFor();
      await assertAccessible(page);
      await press(page, "Escape");
    }
    await cell(page, 0).click();
    await press(page, "c", "5", "ArrowRight", "1");
    await sees(page, /Solved!/);
    await assertAccessible(page);
  }, { ...options, colorScheme, reducedMotion: "reduce" });
}
