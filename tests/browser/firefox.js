// A short pass in Firefox. Playwright drives only its own build, so Puppeteer drives the system's.

import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";

import { PUZZLE, findFirefox, test, until } from "./harness.js";
import { digits, labels, linkTo } from "./support/player.js";

test("firefox: a game is opened, marked, hinted, studied and reloaded", async (_, address) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox(), timeout: 90_000 });
  try {
    const [page, faults] = [await browser.newPage(), []];
    const sees = (pattern) => until(() => page.evaluate(() => document.body.innerText), pattern);
    page.on("pageerror", (fault) => faults.push(fault.message));
    await page.goto(linkTo(address, { puzzle: PUZZLE }));
    await sees(/Expert/);
    await page.keyboard.type("p5b5b");
    assert.equal((await labels(page))[0], "r1c1, empty. Cell marks 5. Box marks 5.");
    await page.keyboard.type("h");
    await sees(/Hint 1 of 4/);
    await page.keyboard.type("hhh");
    await page.click("#apply");
    await until(async () => (await digits(page)) !== PUZZLE, true);
    for (const button of ["#open-menu", "#study"]) await page.click(button);
    await sees(/Steps in your path/);
    const played = await digits(page);
    await page.reload();
    await until(() => digits(page), played);
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
});
