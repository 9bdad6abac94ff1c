// The static site on a host that a test controls.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { IS_STATIC, test, until } from "../harness.js";
import { TYPES } from "./sites.js";

export const staticTest = IS_STATIC ? test : () => {};
export const versionOf = (page) => page.evaluate(() => document.querySelector("script[src$='install.js']").src.split("/").at(-2));
export const isControlled = (page) => until(() => page.evaluate(() => navigator.serviceWorker.controller !== null), true);
export const hasLookedForUpdate = (page) => page.evaluate(() => import(document.querySelector("script[src$='install.js']").src).then(() => {}));

/** A host of the test's own, which can stop, or move on to a version with another name. */
export async function host(page, options) {
  const built = readdirSync(process.env.SITE).find((name) => /^[0-9a-f]{12}$/.test(name));
  const state = { version: built, asked: [], stop: () => server.close().closeAllConnections() };
  const server = createServer((request, response) => {
    const route = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    state.asked.push(route);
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
  const context = await page.context().browser().newContext(options);
  page.context().once("close", () => context.close().then(state.stop));
  const open = async () => {
    const tab = await context.newPage();
    await tab.goto(`http://127.0.0.1:${server.address().port}/`);
    await hasLookedForUpdate(tab);
    return tab;
  };
  return Object.assign(state, { open });
}

/** Has the host move on, and waits until the browser has fetched the new version. */
export async function publish(site, tab) {
  site.version = "0123456789ab";
  const registration = await tab.evaluateHandle(async () => (await navigator.serviceWorker.ready).update());
  await until(() => registration.evaluate(({ waiting }) => waiting !== null), true);
}

/** The browser may go on counting a closed tab for a while. The update then comes with a later visit. */
export function visitUntilUpdated(site, tab) {
  const visit = () => tab.reload().then(() => sleep(1000)).then(() => versionOf(tab));
  return until(() => visit().catch(() => "reloading"), site.version);
}
