// What the tests share: the program, the browser, and a way to wait for the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import axe from "axe-core";

export const PROGRAM = process.env.STEPDOKU;
/** Whether the site is a folder of files, with no server behind it. */
export const IS_STATIC = ![undefined, "", "source"].includes(process.env.SITE);
export const PUZZLE = "..9748...7.........2.1.9.....7...24..64.1.59..98...3.....8.3.2.........6...2759..";
export const HOSTILE = `</script></title><img src=x onerror="document.title='broken'">`;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** How long to wait for the page before calling it a failure, in ms. It is ample, since speed is not under test. */
export const PATIENCE = Number(process.env.PATIENCE ?? 90_000);

export const tests = [];

/** `run` gets a fresh page, and the server's address. `options` are those of the page's browser context. */
export function test(name, run, options = {}) {
  tests.push({ name, run, options });
}

export function record(...args) {
  return JSON.parse(execFileSync(PROGRAM, [...args, "--json"], { maxBuffer: 1 << 28 }));
}

export const findChromium = () => findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
export const findFirefox = () => findBrowser("FIREFOX", ["firefox-esr", "firefox"]);

function findBrowser(variable, names) {
  const places = process.env.PATH.split(path.delimiter).flatMap((folder) => names.map((name) => path.join(folder, name)));
  return process.env[variable] ?? places.find(existsSync) ?? assert.fail(`Install ${names[0]}, or name it in ${variable}.`);
}

/** Waits until `read` gives the value, or text that matches it. */
export async function until(read, expected) {
  const isPattern = expected instanceof RegExp;
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(25)) {
    const value = await read();
    if (isPattern ? expected.test(value) : isDeepStrictEqual(value, expected)) return;
  }
  (isPattern ? assert.match : assert.deepEqual)(await read(), expected);
}

/** The buttons that bring others into view. */
const OPENERS = {
  Menu: ["Check", "Why?", "Steps", "Explain", "Compare", "Techniques", "Link", "SudokuPad link", "Print my progress", "Start again", "Edit", "Games", "Your record", "Set a puzzle"],
  More: ["Redo", "Box mark", "Color", "Highlight", "Digit first", "Fill marks"],
  "My own": ["Type one in", "Take a photo", "Choose a picture"],
};

/** A button where a player would find it: in the open dialog, or behind what opens it. */
export async function reach(page, name) {
  const button = page.locator("dialog[open], body:not(:has(dialog[open]))").getByRole("button", { name, exact: true });
  const opener = Object.keys(OPENERS).find((own) => OPENERS[own].includes(name));
  if (opener && !(await button.isVisible()) && !page.url().includes("learn.html")) await click(page, opener);
  return button;
}

export const click = async (page, name) => (await reach(page, name)).click();
export const tap = async (page, name) => (await reach(page, name)).tap();

/** Waits for words that the reader can see. */
export const sees = (page, pattern) => until(() => page.locator("body").innerText(), pattern);

export async function assertFitsWidth(page) {
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewportSize().width);
}

/** What is in view breaks none of axe-core's rules. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ["violations"] }));
  assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`)), []);
}
