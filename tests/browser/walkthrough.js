// The file that --html writes, as its reader uses it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { HOSTILE, PHONE, PROGRAM, PUZZLE, assertAccessible, assertFitsWidth, click, record, sees, test, until } from "./harness.js";

const NESTED = "........5......86.83.5.219...51.84.6....4..3......9....6.81..439...2.........4.8.";

const EXTREME = fileURLToPath(new URL("../../puzzles/extreme.txt", import.meta.url));
/** Without the patterns that shorten it, its solution is dozens of long chains. */
const BY_CHAINS = ["--without", "exotic"];

const folder = mkdtempSync(path.join(tmpdir(), "stepdoku-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

async function open(page, ...args) {
  const file = path.join(folder, "walkthrough.html");
  execFileSync(PROGRAM, [...args, "--html", file], { stdio: "ignore" });
  await page.goto(pathToFileURL(file).href);
}

const words = (page) => page.locator(".slide:visible .words").innerText();
const arrows = (page) => page.locator(".stage :is(.strong, .weak):visible").count();

test("walkthrough: arrow keys move through the steps, with their words", async (page) => {
  const { steps } = record("explain", PUZZLE);
  await open(page, "explain", PUZZLE);
  for (const [key, step] of [["ArrowRight", 0], ["ArrowRight", 1], ["ArrowLeft", 0]]) {
    await page.keyboard.press(key);
    assert.ok((await words(page)).includes(steps[step].text));
    assert.ok((await page.locator("[aria-live]").textContent()).includes(steps[step].text));
  }
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowRight");
  assert.match(await words(page), /^Solved/);
  assert.equal((await page.locator(".stage :is(.givens, .entries)").allTextContents()).join("").length, 81);
});

test("walkthrough: the chart and the list lead to a step", async (page) => {
  const { steps } = record("explain", PUZZLE);
  const index = steps.findIndex((step) => step.eliminations.length > 0);
  await open(page, "explain", PUZZLE);
  await page.locator(".chart g").nth(index).click();
  assert.ok((await words(page)).includes(steps[index].text));
  assert.equal(await page.locator(".stage .removed:visible").count(), steps[index].eliminations.length);
  await page.getByRole("button", { name: /^3 / }).click();
  assert.ok((await words(page)).includes(steps[2].text));
});

test("walkthrough: a nested chain is followed link by link", async (page) => {
  const args = ["explain", NESTED, "--pipeline", "se", "--only", "singles,nested-chain"];
  const { steps } = record(...args);
  const index = steps.findIndex((step) => step.highlight.links.some((link) => link.inner));
  const { lines, highlight: { links } } = steps[index];
  const outer = links.filter((link) => !link.inner).length;
  await open(page, ...args);
  await page.locator(".chart g").nth(index).click();
  assert.equal(await arrows(page), outer);
  for (const [line, { text }] of lines.entries()) {
    await page.keyboard.press("ArrowDown");
    assert.equal(await page.locator(".lines [aria-current]").innerText(), text);
    assert.equal(await arrows(page), links.filter((link) => link.line <= line && line <= link.until).length);
  }
  await click(page, "Whole step");
  assert.equal(await arrows(page), outer);
});

test("walkthrough: a hint gives away no more than was asked for, even in print", async (page) => {
  const { levels, steps } = record("hint", PUZZLE);
  await open(page, "hint", PUZZLE, "--level", "2");
  await page.keyboard.press("End");
  assert.ok((await words(page)).includes(levels[1]));
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator(".slide:visible").count(), 2);
  await page.emulateMedia({ media: "screen" });
  await click(page, "Show the pattern");
  assert.equal(await page.locator(".placed:visible").count(), 0);
  await click(page, "Show the answer");
  assert.ok((await words(page)).includes(steps[0].text));
});

test("walkthrough: a comparison leads to its bottleneck", async (page) => {
  await open(page, "compare", PUZZLE);
  await sees(page, /How far each level/);
  await page.getByRole("button", { name: /bottleneck/ }).click();
  assert.ok((await words(page)).includes(record("compare", PUZZLE).bottleneck.text));
});

test("walkthrough: a hostile name stays text, and nothing is fetched", async (page) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page, "explain", `${PUZZLE} # ${HOSTILE}`);
  await until(() => page.title(), `Solution: ${HOSTILE}`);
  assert.equal(await page.locator("h1").innerText(), `Solution: ${HOSTILE}`);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(requests.length, 1);
});

test("walkthrough: without a script every step is there", async (page) => {
  await open(page, "explain", PUZZLE);
  assert.equal(await page.locator("[data-step]:visible").count(), record("explain", PUZZLE).steps.length);
}, { javaScriptEnabled: false });

test("walkthrough: it fits a phone, in dark mode", async (page) => {
  await open(page, "compare", PUZZLE);
  await assertFitsWidth(page);
  await page.getByRole("button", { name: "Next", exact: true }).tap();
  await sees(page, /Step 1 of/);
  await assertFitsWidth(page);
  assert.notEqual(await page.locator(".stage .paper").evaluate((paper) => getComputedStyle(paper).fill), "rgb(255, 255, 255)");
}, { ...PHONE, colorScheme: "dark" });

/** Whether the start of an element is on the screen, with nothing on top of it. */
const isInView = (locator) => locator.evaluate((element) => {
  const { left, top } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(left + 20, top + 10));
});

test("walkthrough: on a phone, the chosen step and each next link stay in view", async (page) => {
  await open(page, "explain", EXTREME, ...BY_CHAINS);
  await page.locator(".contents .advanced").nth(3).tap();
  assert.ok(await isInView(page.locator(".current h2")));
  for (let link = 0; link < 8; link++) {
    await page.getByRole("button", { name: "Next link" }).tap();
    assert.ok(await isInView(page.locator(".current .lines [aria-current]")));
    assert.ok(await isInView(page.locator(".stage")));
  }
}, { ...PHONE, viewport: { width: 375, height: 667 } });

test("walkthrough: an extreme puzzle takes under 1 MB, and its long chains print at full width", async (page) => {
  await open(page, "explain", EXTREME);
  assert.ok(statSync(fileURLToPath(page.url())).size < 1_000_000);
  await open(page, "explain", EXTREME, ...BY_CHAINS);
  await page.emulateMedia({ media: "print" });
  const [chain, slides] = await Promise.all([".lines:has(> :nth-child(20))", ".slides"].map((part) => page.locator(part).first().boundingBox()));
  assert.equal(chain.width, slides.width);
});

for (const colorScheme of ["light", "dark"]) {
  test(`walkthrough: it passes axe, and its list is one stop for the Tab key, ${colorScheme}`, async (page) => {
    await open(page, "compare", PUZZLE);
    await assertAccessible(page);
    await open(page, "explain", PUZZLE, "--only", "singles,aic");
    await page.locator(".contents .advanced").first().click();
    await assertAccessible(page);
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.locator(".contents [aria-current]:focus").count(), 1);
    assert.equal(await page.locator('.contents [tabindex="0"]').count(), 1);
  }, { colorScheme });
}
