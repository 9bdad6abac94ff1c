// What only the static site does: its engine in Workers, working offline, and updates.

import assert from "node:assert/strict";
import { statSync } from "node:fs";

import { PUZZLE, click, record, sees, until } from "./harness.js";
import { hasLookedForUpdate, host, isControlled, publish, staticTest, versionOf, visitUntilUpdated } from "./support/host.js";
import { applyHint, digits } from "./support/player.js";
import { wordsOnDisk } from "./support/sites.js";

/** Runs in the page. */
async function solve(input) {
  const { ask } = await import(new URL("engine.js", document.querySelector("script[src$='install.js']").src));
  return (await ask("solve", { input })).status;
}

staticTest("a newcomer sees today's puzzle without the engine, and gets a hint once that can be fetched", async (page, address) => {
  const built = statSync(process.env.SITE).mtime;
  const seed = `${built.toISOString().slice(0, 10).replaceAll("-", "")}0`;
  await page.clock.setFixedTime(built);
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(address);
  await until(() => digits(page), record("generate", "--level", "easy", "--seed", seed).puzzle);
  await sees(page, /does not answer/);
  await page.unroute("**/*.wasm");
  await click(page, "Hint");
  await sees(page, /Hint 1 of 4/);
}, { timezoneId: "UTC" });

staticTest("a newcomer gets a puzzle on a day for which none was prepared", async (page, address) => {
  await page.clock.setFixedTime("2020-02-02T12:00Z");
  await page.goto(address);
  await until(() => digits(page), record("generate", "--level", "easy", "--seed", "202002020").puzzle);
}, { timezoneId: "UTC" });

staticTest("after one visit the site works with its host gone", async (page) => {
  const site = await host(page);
  const tab = await site.open();
  await isControlled(tab);
  site.stop();
  await tab.reload();
  assert.equal(await tab.evaluate(solve, PUZZLE), "unique");
});

staticTest("after one visit in German the site speaks it with its host gone", async (page) => {
  const site = await host(page, { locale: "de" });
  const tab = await site.open();
  await isControlled(tab);
  site.stop();
  await tab.reload();
  await click(tab, wordsOnDisk("de")["page-hint"]);
  await sees(tab, /1 von 4/);
});

staticTest("an update waits for other tabs, comes whole, and keeps what is stored", async (page) => {
  const site = await host(page);
  const [old, tab] = [site.version, await site.open()];
  await isControlled(tab);
  await tab.evaluate(() => localStorage.setItem("kept", "yes"));
  const other = await site.open();
  await publish(site, tab);

  await tab.reload();
  await hasLookedForUpdate(tab);
  assert.deepEqual([await versionOf(tab), await other.evaluate(solve, PUZZLE)], [old, "unique"]);
  await other.close();
  await visitUntilUpdated(site, tab);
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

staticTest("a game goes on while an update arrives, and after it with the host gone", async (page) => {
  const site = await host(page);
  const tab = await site.open();
  await isControlled(tab);
  await until(() => digits(tab), /\d/);
  await publish(site, tab);
  await applyHint(tab);
  const played = await digits(tab);
  await visitUntilUpdated(site, tab);
  site.stop();
  await tab.reload();
  await until(() => digits(tab), played);
  await applyHint(tab);
  assert.notEqual(await digits(tab), played);
});
