// Nothing is ever lost.

import assert from "node:assert/strict";

import { HOSTILE, IS_STATIC, PUZZLE, click, sees, test, until } from "./harness.js";
import { CLIPBOARD, OTHER, cell, digits, importText, labels, marks, open, paste, press, saved, write } from "./support/player.js";

const BEGUN = `5${PUZZLE.slice(1)}`;
const games = (page) => page.locator("#shelf .game");

async function reopen(page, name) {
  await click(page, "Games");
  await games(page).filter({ hasText: name }).click();
}

test("games: a link, a paste, an improper grid, typing in and editing each leave the game alone", async (page, address) => {
  await open(page, address, { puzzle: PUZZLE, name: "Mine" });
  await press(page, "Control+z", "5");
  await open(page, address, { puzzle: OTHER });
  await page.evaluate((text) => navigator.clipboard.writeText(text), `9${PUZZLE.slice(1)}`);
  await press(page, "Control+v");
  await sees(page, /repeats 9/);
  await click(page, "New");
  await click(page, "Type one in");
  await press(page, "1");
  await reopen(page, "Mine");
  assert.equal(await digits(page), BEGUN);

  await click(page, "Edit");
  await write(page, 1, "1");
  await click(page, "Play");
  await sees(page, /Hint/);
  assert.deepEqual((await labels(page)).slice(0, 2), ["r1c1, 5.", "r1c2, 1, given."], "the copy has the progress");
  await click(page, "Games");
  assert.equal(await games(page).count(), 4, "the improper grid is not kept");
  await games(page).nth(1).click();
  assert.equal(await digits(page), BEGUN);
}, CLIPBOARD);

test("games: each has its own history, which survives a reload and ends at the givens", async (page, address) => {
  await open(page, address, { puzzle: PUZZLE, name: "Mine" });
  await press(page, "5", "ArrowRight", "1", "Control+z");
  await open(page, address, { puzzle: OTHER });
  await open(page, address, { puzzle: OTHER });
  await page.reload();
  await until(() => digits(page), OTHER);
  await reopen(page, "Mine");
  await click(page, "Redo");
  assert.equal(await digits(page), `51${PUZZLE.slice(2)}`);
  await click(page, "Games");
  assert.equal(await games(page).count(), 2, "the same link is the same game");
  await click(page, "Close");
  await click(page, "Start again");
  assert.equal(await digits(page), PUZZLE);
  await press(page, "Control+z", "Control+z");
  assert.equal(await digits(page), BEGUN);
  await press(page, "Control+z", "Control+z", "Control+z");
  assert.equal(await digits(page), PUZZLE);
});

test("games: two tabs stay in step, and each reloads its own game", async (page, address) => {
  await open(page, address);
  const second = await page.context().newPage();
  await second.goto(address);
  await until(() => digits(second), PUZZLE);
  await write(page, 0, "5");
  await until(() => digits(second), BEGUN);
  await write(second, 1, "1");
  await until(() => digits(page), `51${PUZZLE.slice(2)}`);
  await click(page, "Undo");
  await until(() => digits(second), BEGUN);

  await open(second, address, { puzzle: OTHER });
  await page.reload();
  await until(() => digits(page), BEGUN);
  await second.reload();
  await until(() => digits(second), OTHER);
});

test("games: deleting the last one opens today's, and leaves the list open to restore it", async (page, address) => {
  await open(page, address, { puzzle: PUZZLE, name: "Mine" });
  await click(page, "Games");
  await click(page, "Delete Mine");
  await until(() => page.locator("#name").textContent(), /Daily/);
  assert.ok(await page.getByRole("button", { name: "Restore Mine" }).isVisible());
});

test("games: they are deleted, restored, exported and imported", async (page, address) => {
  await open(page, address, { puzzle: PUZZLE, name: "Mine" });
  await press(page, "5");
  await open(page, address, { puzzle: OTHER });
  await click(page, "Games");
  await click(page, "Delete Mine");
  assert.equal(JSON.parse(await saved(page, "Export")).games.length, 1);
  await click(page, "Restore Mine");
  const file = await saved(page, "Export");

  await page.evaluate(() => localStorage.clear());
  await importText(page, file);
  await sees(page, /Games added: 2\. Already here: 0/);
  await games(page).filter({ hasText: "Mine" }).click();
  assert.equal(await digits(page), BEGUN);
  await click(page, "Undo");
  await click(page, "Games");
  await importText(page, file);
  await sees(page, /Games added: 1\. Already here: 1/);
  await importText(page, file.replace('"digits"', '"nothing"'));
  await sees(page, /Could not be read: 1/);
  await importText(page, "{");
  await sees(page, /not a file of games/);
  assert.equal(await digits(page), PUZZLE, "no import replaced the game");
});

test("games: what the first release saved opens, once", async (page, address) => {
  const position = { puzzle: PUZZLE, cells: BEGUN, candidates: Array(81).fill("").with(0, "56").with(1, "13"), name: "Old" };
  await page.addInitScript((position) => {
    localStorage.setItem("stepdoku.game.1", JSON.stringify({ position, isSetting: false }));
    localStorage.setItem("stepdoku.without.1", "x-wing,swordfish");
  }, position);
  await page.goto(address);
  await until(() => digits(page), BEGUN);
  assert.equal(await marks(page, 1), "13");
  await write(page, 0, "Delete");
  await page.reload();
  await until(() => marks(page, 0), "56");
  await click(page, "Techniques");
  assert.deepEqual(await page.$$eval("#tiers :not(:checked)[value]", (boxes) => boxes.map((box) => box.value).sort()), ["swordfish", "x-wing"]);
  await click(page, "Done");
  await click(page, "Games");
  assert.deepEqual(await games(page).locator("b").allTextContents(), ["Old"]);
});

test("games: a game stored in version 2 opens", async (page, address) => {
  const start = [...PUZZLE].flatMap((digit, cell) => (digit === "." ? [] : [["givens", cell, digit], ["digits", cell, digit]]));
  const notes = [["candidates", 1, "1"], ["box_marks", 1, "3"], ["colors", 1, "a"], ["mark_colors", 1, "1b"]];
  const game = { version: 2, id: "x", start, moves: [{ edits: notes }, { edits: [["digits", 0, "5"]] }], now: 1, opened: 1 };
  await page.addInitScript((game) => localStorage.setItem("stepdoku.game.2.x", JSON.stringify(game)), game);
  await page.goto(address);
  await until(async () => (await labels(page))[1], "r1c2, empty. Cell marks 1. Box marks 3. Blue. Mark 1: Orange.");
  await click(page, "Redo");
  assert.equal(await digits(page), BEGUN);
});

test("games: cages that were stored cell by cell open with their history, also from a file", async (page, address) => {
  const cage = (label, ...cells) => cells.map((cell) => ["cages", cell, label]);
  const moves = [[...cage("4:7", 4, 5), ["givens", 15, "2"], ["digits", 15, "2"]], [...cage("", 0), ...cage("1:", 1, 2)], cage("", 4, 5)];
  const rules = { size: 4, clues: [{ kind: "diagonals" }] };
  const game = { version: 2, id: "x", start: cage("0:3", 0, 1), moves: moves.map((edits) => ({ edits })), now: 1, opened: 1, rules, isSetting: true };
  const shows = (sums, cages) => until(async () => [await page.locator("#paper .sum").allTextContents(), await page.locator("#paper .cage").count()], [sums, cages]);
  await page.goto(`${address}learn.html`);
  await page.evaluate((game) => localStorage.setItem("stepdoku.game.2.x", JSON.stringify(game)), game);
  await page.goto(address);
  await shows(["3", "7"], 2);
  await click(page, "Rules");
  await sees(page, /Each diagonal/);
  await click(page, "Close");
  assert.equal(await digits(page), "2".padStart(16, "."));
  await click(page, "Games");
  await importText(page, JSON.stringify({ format: "stepdoku-games", version: 2, games: [game, { ...game, now: 2, name: "Later" }] }));
  await sees(page, /Games added: 1\. Already here: 1/);
  await games(page).filter({ hasText: "Later" }).click();
  await shows(["7"], 2);
  assert.match((await labels(page))[2], /r1c2, r1c3/);
  await click(page, "Redo");
  await shows([], 1);
  await click(page, "Start again");
  await shows(["3"], 1);
});

test("games: a link holds the position, and the first release's links open", async (page, address) => {
  await open(page, address, { puzzle: PUZZLE, cells: BEGUN, candidates: Array(81).fill("").with(1, "13"), name: HOSTILE });
  assert.equal(await page.locator("#name").textContent(), HOSTILE);
  await write(page, 10, "Alt+Digit8");
  const shown = await labels(page);
  assert.equal(shown[1], "r1c2, empty. Cell marks 1 3.");
  await click(page, "Link");
  await sees(page, /on the clipboard/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => localStorage.clear());
  const other = await page.context().newPage();
  await other.goto(link);
  await until(() => labels(other), shown);
  await other.goto(`${address}#${OTHER}`);
  await until(() => digits(other), OTHER);
}, CLIPBOARD);

test("games: damaged links, input and storage are explained in plain words", async (page, address) => {
  await open(page, address);
  await page.evaluate(() => ["game.1", "game.2.x", "settings.2"].forEach((key) => localStorage.setItem(`stepdoku.${key}`, '{"position": 7}')));
  for (const link of ["%E0%A4%A", "%7B%22puzzle%22%3A%22..97"]) {
    await page.goto("about:blank");
    await page.goto(`${address}#${link}`);
    await sees(page, /This link is damaged or cut short/);
    assert.equal(await digits(page), PUZZLE);
  }
  await paste(page, PUZZLE.slice(1));
  await sees(page, /80 cells/);
  if (IS_STATIC) return;
  await click(page, "Close");
  await page.route("**/api/*", (route) => route.fulfill({ status: 502, body: "<h1>Bad gateway</h1>" }));
  await click(page, "Hint");
  await sees(page, /The solver does not answer/);
});

test("games: a browser that cannot save says so, and the game can still be played and exported", async (page, address) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page, address);
  await sees(page, /This browser cannot save your game/);
  await press(page, "5");
  assert.equal(await cell(page, 0).innerText(), "5");
  assert.deepEqual(JSON.parse(await saved(page, "Export")).games[0].moves[0].edits, [["digits", 0, "5"]]);
});
