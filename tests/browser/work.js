// A slip of the hand loses no work.

import assert from "node:assert/strict";

import { PUZZLE, click, sees, test, until } from "./harness.js";
import { CLIPBOARD, digits, importText, labels, open, paste, press, saved, write } from "./support/player.js";

const typed = async (page) => (await digits(page)).replace(/\.+$/, "");
const sums = (page) => page.locator("#paper .sum").allTextContents();

async function typeOneIn(page, address) {
  await open(page, address);
  await click(page, "New");
  await click(page, "Type one in");
}

test("work: typing goes on in the right cell after a button, Undo, Redo and a reload", async (page, address) => {
  await typeOneIn(page, address);
  await press(page, "5", "4");
  await click(page, "Erase");
  await press(page, "3", "Space", "Space", "7");
  assert.equal(await typed(page), "53..7");
  await click(page, "Undo");
  await press(page, "Space", "8", "Control+z", "Control+y", "1");
  assert.equal(await typed(page), "53...81");
  await press(page, "Space");
  await page.reload();
  await until(() => typed(page), "53...81");
  await press(page, "2");
  assert.equal(await typed(page), "53...81.2");
});

test("work: a cage keeps its sum and its cells when it is made twice, or corrected", async (page, address) => {
  await typeOneIn(page, address);
  await click(page, "Cages");
  await write(page, 0, "Shift+ArrowRight", "1", "7", "Enter", "Enter");
  await until(() => sums(page), ["17"]);
  await write(page, 9, "Shift+ArrowRight");
  for (const digit of "12") await click(page, digit);
  await page.getByRole("button", { name: "Add" }).dblclick();
  await until(() => sums(page), ["17", "12"]);
  await write(page, 1, "1", "6", "Enter");
  await until(async () => (await sums(page)).sort(), ["12", "16"]);
  assert.match((await labels(page))[0], /r1c1, r1c2 sums to 16/);
});

test("work: a typed sum makes its cage when the next is begun, or the tool or the game is left", async (page, address) => {
  await typeOneIn(page, address);
  await click(page, "Cages");
  await write(page, 0, "1", "7", "Shift+ArrowRight");
  await write(page, 9, "Shift+ArrowRight", "8");
  await click(page, "Givens");
  await until(() => sums(page), ["17", "8"]);
  assert.match((await labels(page))[0], /r1c1, r1c2 sums to 17/);
  await click(page, "Cages");
  await write(page, 20, "5");
  await paste(page, PUZZLE);
  await until(() => sums(page), []);
  await click(page, "Games");
  await page.getByRole("button", { name: /^A puzzle being typed in/ }).click();
  await until(() => sums(page), ["17", "8", "5"]);
  await click(page, "Undo");
  await until(() => sums(page), ["17", "8"]);
});

test("work: ticking and unticking a chapter keeps what the drills have earned", async (page, address) => {
  await page.goto(`${address}learn.html`);
  await page.evaluate(() => localStorage.setItem("stepdoku.course.1", '{"right":{"full-house":3,"hidden-single":2}}'));
  await page.reload();
  const won = () => page.locator(".dots .won").count();
  await until(won, 5);
  await page.getByLabel("I know all of these").first().check();
  await until(won, 9);
  await page.getByLabel("I know all of these").first().uncheck();
  await page.reload();
  await until(won, 5);
});

test("work: after an import, the puzzle of the day is the game that was played", async (page, address) => {
  await page.goto(address);
  await sees(page, /Daily/);
  await until(() => digits(page), /\d/);
  await press(page, "5");
  const played = await digits(page);
  await click(page, "Games");
  const games = await saved(page, "Export");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await until(async () => /\d/.test(await digits(page)) && (await digits(page)) !== played, true);
  await click(page, "Games");
  await importText(page, games);
  await sees(page, /Games added: 1/);
  await press(page, "Escape");
  await click(page, "New");
  await page.getByRole("button", { name: "Easy" }).first().click();
  await until(() => digits(page), played);
});

test("work: a pasted grid with a clash has a way back, and leaves no game behind", async (page, address) => {
  await open(page, address);
  await press(page, "5");
  await paste(page, `9${PUZZLE.slice(1)}`);
  await sees(page, /repeats 9[^]*Back to my game/);
  await press(page, "Escape");
  await click(page, "Back to my game");
  assert.equal(await digits(page), `5${PUZZLE.slice(1)}`);
  await click(page, "Games");
  assert.equal(await page.locator("#shelf .game").count(), 1);
});

test("work: a link keeps the colors, opened or pasted", async (page, address) => {
  await open(page, address);
  await press(page, "Shift+Digit5", "c", "Space", "x", "5");
  const colored = (await labels(page))[0];
  assert.match(colored, /Blue\. Mark 5: Orange/);
  await click(page, "Link");
  await sees(page, /on the clipboard/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  for (const follow of [() => page.goto(link), () => paste(page, link)]) {
    await page.evaluate(() => localStorage.clear());
    await open(page, address);
    await follow();
    await until(async () => (await labels(page))[0], colored);
  }
}, CLIPBOARD);

test("work: the browser is asked to keep the storage, once there is a move to keep", async (page, address) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1)));
  await open(page, address);
  assert.equal(await page.evaluate(() => window.asked), undefined);
  await press(page, "5", "3");
  assert.equal(await page.evaluate(() => window.asked), 1);
});
