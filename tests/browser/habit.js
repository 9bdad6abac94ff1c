// What brings a player back: their list of games, their record, and the review of a game.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { HOSTILE, PUZZLE, click, record, sees, test, until } from "./harness.js";
import { CLIPBOARD, OTHER, SOLUTION, applyHint, copied, digits, fillIn, importText, labels, open, press, saved, write } from "./support/player.js";

const games = (page) => page.locator("#shelf .game");
const figure = (page, id) => page.locator(`#${id}`).textContent();

test("habit: a game has a picture and facts, is renamed, and is deleted while it is open", async (page, address) => {
  await open(page, address, { puzzle: OTHER });
  await write(page, OTHER.indexOf("."), "1");
  await open(page, address);
  await sees(page, /Expert/);
  await click(page, "Games");
  await games(page).first().locator("svg").waitFor();
  assert.match(await games(page).first().innerText(), /Classic\s+Expert · .*\d{4}\s+27 of 81 cells/);
  await page.getByRole("button", { name: "Rename Classic" }).first().click();
  await page.keyboard.type(`${HOSTILE}\n`);
  await until(() => figure(page, "name"), HOSTILE);
  await click(page, `Delete ${HOSTILE}`);
  await until(() => digits(page), OTHER.replace(".", "1"));
});

test("habit: untouched games do not pile up, and Back shows what a reload would", async (page, address) => {
  const puzzles = ["1", "2", "3", "4", "5"].map((seed) => record("generate", "--seed", seed).puzzle);
  for (const puzzle of puzzles) await open(page, address, { puzzle });
  await page.goBack();
  await until(() => digits(page), puzzles[3]);
  await page.reload();
  await until(() => digits(page), puzzles[3]);
  await click(page, "Games");
  assert.equal(await games(page).count(), 3);
});

test("habit: 300 games are imported with progress", async (page, address) => {
  await open(page, address);
  await press(page, "5");
  await click(page, "Games");
  const file = JSON.parse(await saved(page, "Export"));
  const many = Array.from({ length: 300 }, (_, index) => ({ ...file.games[0], name: `Game ${index}` }));
  const told = await page.locator("#games [role=status]").evaluateHandle((status) => {
    const all = [];
    new MutationObserver(() => all.push(status.textContent)).observe(status, { childList: true });
    return all;
  });
  await importText(page, JSON.stringify({ ...file, games: many }));
  await sees(page, /Games added: 300/);
  assert.ok((await told.jsonValue()).includes("Importing: 100 of 300…"));
  assert.equal(await games(page).count(), 301);
});

test("habit: a link is short, and its game starts again from the givens and from no time", async (page, address) => {
  await page.clock.install();
  await open(page, address);
  await press(page, "5", "ArrowRight", "Shift+Digit1", "Shift+Digit3");
  const link = await copied(page, "Link");
  assert.ok(link.length - address.length < 250, link);
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await until(async () => (await labels(page)).slice(0, 2), ["r1c1, 5.", "r1c2, empty. Cell marks 1 3."]);
  await page.clock.runFor(70_000);
  await sees(page, /1:1\d/);
  await click(page, "Start again");
  await sees(page, /0:0\d/);
  assert.deepEqual((await labels(page)).slice(0, 2), ["r1c1, empty.", "r1c2, empty."]);
}, CLIPBOARD);

test("habit: solved games make a streak and a best time, and a hint is reviewed and practised", async (page, address) => {
  await page.addInitScript(() => (Math.random = () => 0.5));
  await page.clock.setFixedTime(new Date(2027, 0, 15, 12));
  const { solution } = record("solve", OTHER);
  await open(page, address, { puzzle: OTHER, cells: [...solution].with(OTHER.indexOf("."), ".").join("") });
  await fillIn(page, solution);
  await sees(page, /Solved, without a hint[^]*Nothing held you up/);

  await page.clock.setFixedTime(new Date(2027, 0, 16, 12));
  await open(page, address, { puzzle: PUZZLE, cells: `..${SOLUTION.slice(2)}` });
  await applyHint(page);
  await fillIn(page, SOLUTION);
  await sees(page, /With 2 cells to go, you asked for help\. The way on was: Full house[^]*Learn: Full house/);
  assert.equal(await figure(page, "ending-streak"), "2");
  await click(page, "Show me");
  await sees(page, /So r1c1 is 5/);
  await click(page, "Your record");
  assert.deepEqual([await figure(page, "record-total"), await page.locator("#best-times td").count()], ["2", 1]);
  await click(page, "Practice: Hidden single");
  await until(() => figure(page, "name"), "Practice: Hidden single");
});

const sample = (name) => JSON.parse(readFileSync(new URL(`../data/stored/${name}.json`, import.meta.url), "utf8"));

for (const release of ["2919c0a", "7f03258"]) {
  test(`habit: what the page of ${release} stored, linked and exported opens whole`, async (page, address) => {
    const { storage, link, exported, shown } = sample(release);
    const isShown = () => until(async () => (await labels(page)).slice(0, shown.length), shown);
    const anew = async (items) => {
      await page.goto(`${address}learn.html`);
      await page.evaluate((items) => (localStorage.clear(), Object.assign(localStorage, items)), items);
    };
    await anew(storage);
    await page.goto(address);
    await isShown();
    await anew({});
    await page.goto(address + link);
    await until(async () => (await labels(page))[0], shown[0]);
    if (!exported) return;
    await anew({});
    await page.goto(address);
    await click(page, "Games");
    await importText(page, JSON.stringify(exported));
    await sees(page, new RegExp(`Games added: ${exported.games.length}\\. Already here: 0\\.`));
    await page.locator(`#open-${exported.games[0].id}`).click();
    await isShown();
  });
}
