// What a player does on the page, and sees there.

import { readFileSync } from "node:fs";

import { PUZZLE, click, record, sees, until } from "../harness.js";

export const SOLUTION = record("solve", PUZZLE).solution;
export const OTHER = record("generate", "--seed", "1").puzzle;
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export const cell = (page, index) => page.getByRole("gridcell").nth(index);
export const marks = async (page, index, kind = "cell") => (await cell(page, index).locator(`.by-${kind}`).allTextContents()).join("");
export const digits = (page) =>
  page.$$eval("[role=gridcell]", (cells) => cells.map((cell) => cell.querySelector("span")?.textContent ?? ".").join(""));
export const labels = (page) => page.$$eval("[role=gridcell]", (cells) => cells.map((cell) => cell.ariaLabel));
export const indexOf = ({ row, col }) => 9 * row + col - 10;
export const linkTo = (address, position) => `${address}#${encodeURIComponent(JSON.stringify(position))}`;

/** Opens a puzzle or a position by its link. */
export async function open(page, address, position = { puzzle: PUZZLE }) {
  await page.goto(linkTo(address, position));
  await until(() => digits(page), position.cells ?? position.puzzle);
  await until(() => page.url(), address);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function write(page, index, ...keys) {
  await cell(page, index).click();
  await press(page, ...keys);
}

export async function applyHint(page) {
  await press(page, "h");
  await sees(page, /Hint 1 of 4/);
  await page.keyboard.type("hhh");
  await click(page, "Apply");
  await page.locator("#coach").waitFor({ state: "hidden" });
}

export async function paste(page, text) {
  await click(page, "New");
  await click(page, "My own");
  await page.getByLabel("Paste one").fill(text);
  await click(page, "Load");
}

/** Chooses the board and the rules of the next puzzle. */
export async function wishFor(page, size, ...kinds) {
  await click(page, "New");
  await click(page, "A new one");
  await page.getByText("Board and rules").click();
  await page.getByLabel("Size").selectOption(String(size));
  for (const kind of kinds) await page.getByLabel(kind, { exact: true }).check();
}

export async function drag(page, cells) {
  for (const [step, index] of cells.entries()) {
    const { x, y, width } = await cell(page, index).boundingBox();
    await page.mouse.move(x + width / 2, y + width / 2);
    if (step === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** Fills the empty cells, but for the last few. */
export async function fillIn(page, solution, spared = 0) {
  const open = [...(await digits(page)).matchAll(/\./g)].map(({ index }) => index);
  for (const index of open.slice(0, open.length - spared)) await write(page, index, solution[index]);
}

export const importText = (page, text) => page.locator("#file").setInputFiles({ name: "games.json", mimeType: "application/json", buffer: Buffer.from(text) });

/** What a button puts on the clipboard. */
export async function copied(page, button) {
  await click(page, button);
  await sees(page, /on the clipboard/);
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Those of the elements that leave the window, or that are too small for their text. */
export const cutOff = (page, selector) =>
  page.$$eval(selector, (all) =>
    all.filter((element) => {
      const { top, left, right, bottom } = element.getBoundingClientRect();
      return top < 0 || left < 0 || right > innerWidth + 1 || bottom > innerHeight + 1 || element.scrollWidth > element.clientWidth + 1;
    }).map((element) => element.outerHTML.slice(0, 80)),
  );

/** The text of the file that a button saves. */
export async function saved(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), click(page, button)]);
  return readFileSync(await file.path(), "utf8");
}

/** The position in which the puzzle's next step is the first of this technique. */
export function before(technique) {
  const { steps } = record("explain", PUZZLE, "--positions");
  return steps[steps.findIndex((step) => step.technique === technique) - 1].after;
}
