// Runs each test, or those whose name has one of the arguments, in a fresh browser context.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { chromium } from "playwright-core";

import { PATIENCE, findChromium, tests } from "../harness.js";
import { openSite } from "./sites.js";

const folder = new URL("..", import.meta.url);
for (const file of readdirSync(folder).filter((name) => name.endsWith(".js"))) await import(new URL(file, folder));

const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
const address = await openSite();

/** No test may raise an error in the page, break its security policy, or reach for another site. */
async function attempt({ run, options }) {
  const context = await browser.newContext(options);
  const faults = [];
  context.setDefaultTimeout(PATIENCE);
  context.on("weberror", (fault) => faults.push(fault.error().message));
  context.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
  context.on("request", (request) => {
    if (![address, "file:", "blob:"].some((start) => request.url().startsWith(start))) faults.push(request.url());
  });
  try {
    await run(await context.newPage(), address);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

let [passed, failed] = [0, 0];
const wanted = process.argv.slice(2);
const isWanted = (name) => wanted.length === 0 || wanted.some((part) => name.includes(part));
const isSkipped = (name) => process.env.SKIP && new RegExp(process.env.SKIP).test(name);
for (const test of tests.filter(({ name }) => isWanted(name) && !isSkipped(name))) {
  try {
    await attempt(test);
    console.log(`ok      ${test.name}`);
    passed += 1;
  } catch (error) {
    console.log(`FAILED  ${test.name}\n${error.stack}`);
    failed += 1;
  }
}
await browser.close();
console.log(`${passed} passed, ${failed} failed`);
process.exit(failed > 0 || passed === 0 ? 1 : 0);
