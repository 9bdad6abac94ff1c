// Runs each test, or those whose name has the argument, in a fresh browser context.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

import { PROGRAM, findChromium, tests } from "./harness.js";
import "./walkthrough.js";
import "./page.js";

const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
const server = spawn(PROGRAM, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
process.on("exit", () => server.kill());
const [address] = await once(createInterface(server.stdout), "line");

/** No test may raise an error in the page, break its security policy, or reach for another site. */
async function attempt({ run, options }) {
  const context = await browser.newContext(options);
  const faults = [];
  context.setDefaultTimeout(10_000);
  context.on("weberror", (fault) => faults.push(fault.error().message));
  context.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
  context.on("request", (request) => {
    if (![address, "file:"].some((start) => request.url().startsWith(start))) faults.push(request.url());
  });
  try {
    await run(await context.newPage(), address);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

let [passed, failed] = [0, 0];
for (const test of tests.filter(({ name }) => name.includes(process.argv[2] ?? ""))) {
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
