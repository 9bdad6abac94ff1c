// What only the static site does: its engine in Workers, working offline, and updates.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { IS_STATIC, PUZZLE, test, until } from "./harness.js";
import { TYPES } from "./support/sites.js";

const staticTest = IS_STATIC ? test : () => {};
const versionOf = (page) => page.evaluate(() => document.querySelector("script[src$='install.js']").src.split("/").at(-2));
const isControlled = (page) => until(() => page.evaluate(() => navigator.serviceWorker.controller !== null), true);
const hasLookedForUpdate = (page) => page.evaluate(() => import(document.querySelector("script[src$='install.js']").src).then(() => {}));

/** Runs in the page. */
async function solve(input) {
  const { ask } = await import(new URL("engine.js", document.querySelector("script[src$='install.js']").src));
  return (await ask("solve", { input })).status;
}

/** A host of the test's own, which can stop, or move on to a version with another name. */
async function host(page) {
  const built = readdirSync(process.env.SITE).find((name) => /^[0-9a-f]{12}$/.test(name));
  const state = { version: built, stop: () => server.close().closeAllConnections() };
  const server = createServer((request, response) => {
    const route = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const isGone = state.version !== built && route.includes(built);
    try {
      const content = readFileSync(path.join(process.env.SITE, isGone ? "gone" : route.replace(state.version, built)));
      response.writeHead(200, { "Content-Type": TYPES[path.extname(route)] ?? "text/plain" });
      response.end(/\.html$|offline/.test(route) ? String(content).replaceAll(built, state.version) : content);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  // A context of its own, as the usual one may reach only the usual site.
  const context = await page.context().browser().newContext();
  page.context().once("close", () => context.close().then(state.stop));
  const open = async () => {
    const tab = await context.newPage();
    await tab.goto(`http://127.0.0.1:${server.address().port}/`);
    await hasLookedForUpdate(tab);
    return tab;
  };
  return Object.assign(state, { open });
}

staticTest("after one visit the site works with its host gone", async (page) => {
  const site = await host(page);
  const tab = await site.open();
  await isControlled(tab);
  site.stop();
  await tab.reload();
  assert.equal(await tab.evaluate(solve, PUZZLE), "unique");
});

staticTest("an update waits for other tabs, comes whole, and keeps what is stored", async (page) => {
  const site = await host(page);
  const [old, tab] = [site.version, await site.open()];
  await isControlled(tab);
  await tab.evaluate(() => localStorage.setItem("kept", "yes"));
  const other = await site.open();
  site.version = "0123456789ab";
  const registration = await tab.evaluateHandle(async () => (await navigator.serviceWorker.ready).update());
  await until(() => registration.evaluate(({ waiting }) => waiting !== null), true);

  await tab.reload();
  await hasLookedForUpdate(tab);
  assert.deepEqual([await versionOf(tab), await other.evaluate(solve, PUZZLE)], [old, "unique"]);
  await other.close();
  // The browser may go on counting a closed tab for a while. The update then comes with a later visit.
  const visit = () => tab.reload().then(() => sleep(1000)).then(() => versionOf(tab));
  await until(() => visit().catch(() => "reloading"), site.version);
  site.stop();
  assert.deepEqual([await tab.evaluate(solve, PUZZLE), await tab.evaluate(() => localStorage.getItem("kept"))], ["unique", "yes"]);
});

staticTest("a long request holds up no other, and can be cancelled", async (page, address) => {
  await page.goto(address);
  const outcomes = await page.evaluate(async (input) => {
    const { ask } = await import(new URL("engine.js", document.querySelector("script[src$='install.js']").src));
    const cancel = new AbortController();
    const endless = ask("generate", { needs: "jellyfish", count: 10_000, tries: 1e9 }, cancel.signal).catch(({ name }) => name);
    const during = await ask("solve", { input });
    cancel.abort();
    return [during.status, await endless, (await ask("solve", { input })).status];
  }, PUZZLE);
  assert.deepEqual(outcomes, ["unique", "AbortError", "unique"]);
});

staticTest("the browser finds no fault in the manifest, and its icons are there", async (page, address) => {
  await page.goto(address);
  const { errors, data, url } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src } of JSON.parse(data).icons) assert.ok((await fetch(new URL(src, url))).ok, src);
});
