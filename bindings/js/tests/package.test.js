import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { chromium } from "playwright-core";
import * as stepdoku from "stepdoku";
import { build, preview } from "vite";

const PUZZLE = "..9748...7.........2.1.9.....7...24..64.1.59..98...3.....8.3.2.........6...2759..";
const SOLUTION = "519748632783652419426139875357986241264317598198524367975863124832491756641275983";
const HARD = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
const README = readFileSync("node_modules/stepdoku/README.md", "utf8");
const [NODE_EXAMPLE, PAGE_EXAMPLE] = [...README.matchAll(/```js\n(.*?)```/gs)].map((match) => match[1]);

test("the README's example runs under Node", () => {
  writeFileSync("example.js", NODE_EXAMPLE);
  assert.match(String(execFileSync("node", ["example.js"])), /r\dc\d.*\nsolved\n$/s);
});

test("the README's walkthrough works in a Vite app", async (context) => {
  writeFileSync("main.js", PAGE_EXAMPLE);
  writeFileSync("index.html", '<!doctype html><meta charset="utf-8"><script type="module" src="/main.js"></script>');
  await build({ logLevel: "error" });
  const server = await preview({ logLevel: "error", preview: { port: 0, host: "127.0.0.1" } });
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  context.after(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  await page.locator(".walkthrough.live").waitFor();
  const shown = () => page.locator(".slide:visible").innerText();
  const first = await shown();
  await page.keyboard.press("ArrowRight");
  assert.notEqual(await shown(), first);
});

test("every form of input is the same puzzle", async () => {
  const cells = [...PUZZLE].map((cell) => Number(cell) || 0);
  const rows = Array.from({ length: 9 }, (_, row) => cells.slice(row * 9, row * 9 + 9));
  for (const input of [PUZZLE, { puzzle: PUZZLE }, cells, rows, Uint8Array.from(cells)]) {
    assert.deepEqual(await stepdoku.solve(input), { puzzle: PUZZLE, status: "unique", solution: SOLUTION });
  }
});

test("a seed gives the puzzle that it gives on 64 bits", async () => {
  assert.equal((await stepdoku.generate({ seed: 1 })).puzzle, "..4..7.....2..5.37....9...13......69.1...8.5....6......7..59..45634......2.......");
});

test("without a seed, each puzzle is new", async () => {
  assert.notDeepEqual(await stepdoku.generate(), await stepdoku.generate());
});

test("a negative answer is a record, and bad input an error with its place", async () => {
  assert.equal((await stepdoku.hint("11" + ".".repeat(79))).status, "conflict");
  assert.equal((await stepdoku.rate(HARD, { time_limit: 0 })).status, "timeout");
  const misspelt = PUZZLE.slice(0, 4) + "§" + PUZZLE.slice(5);
  await assert.rejects(stepdoku.solve(misspelt, { from: "line" }), { name: "InputError", line: 1, column: 5 });
  await assert.rejects(stepdoku.hint(PUZZLE, { withuot: "uniqueness" }), /withuot/);
});

test("an explanation verifies, and draws", async () => {
  const explanation = await stepdoku.explain(PUZZLE, { svg: true, step: 2 });
  assert.equal((await stepdoku.verify(explanation)).checked, explanation.steps.length);
  assert.match(explanation.svg, /<svg .*<\/svg>/s);
});

test("a fault inside the engine costs only its own answer", async (context) => {
  const { puzzle } = await stepdoku.generate({ seed: 1 });
  const clock = context.mock.method(performance, "now", () => assert.fail("a trap"));
  for (let round = 0; round < 50; round++) await assert.rejects(stepdoku.hint(puzzle), /a bug in stepdoku/);
  clock.mock.restore();
  assert.equal((await stepdoku.hint(puzzle)).status, "hint");
});

test("a picture is a Buffer, an ArrayBuffer or a Blob", async () => {
  const file = readFileSync("screenshot.png");
  for (const input of [file, new Uint8Array(file).buffer, new Blob([file])]) assert.equal((await stepdoku.check(input)).status, "mistake");
  await assert.rejects(stepdoku.hint(file.subarray(0, 999)), /cut short/);
});
