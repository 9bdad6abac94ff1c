// The static site's speed: a first visit in a slowed Chromium, and its engine on a file of puzzles, one to a line.
// Run `web/build` and `npm install --prefix tests/browser` first.
//   node benches/site.mjs [FILE]
//   SITE      the site's folder (default: target/web)
//   CHROMIUM  the browser (default: /usr/bin/chromium)

import { once } from "node:events";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { argv, cpuUsage, env } from "node:process";
import { gzipSync } from "node:zlib";

import { answer, initSync } from "../target/engine/site/glue.js";

/** @type {import("../tests/browser/node_modules/playwright-core")} */
const { chromium } = createRequire(new URL("../tests/browser/", import.meta.url))("playwright-core");

const SITE = env.SITE ?? "target/web";
const VISITS = 7;
/** Chromium slows the page's own thread, and not its Workers. */
const SLOWER = 4;
/** In milliseconds, and bytes a second. */
const NETWORKS = { loopback: undefined, "4G": { latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 1.5e6 / 8, offline: false } };
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".wasm": "application/wasm" };

const names = readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter((name) => statSync(path.join(SITE, name)).isFile());
const packed = new Map(names.map((name) => [`/${name}`, gzipSync(readFileSync(path.join(SITE, name)))]));

const host = createServer(({ url = "" }, response) => {
  const [route] = url.split("?");
  response.writeHead(packed.has(route) ? 200 : 404, { "Content-Type": TYPES[path.extname(route)] ?? "text/plain", "Content-Encoding": "gzip" });
  response.end(packed.get(route));
});
await once(host.listen(0, "127.0.0.1").unref(), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (host.address());

/** Runs in the page. It logs the time once a frame with the puzzle's digits has been drawn. */
function watchForDigits() {
  if (document.querySelector("#grid .given")?.checkVisibility()) setTimeout(() => console.log(performance.now()));
  else requestAnimationFrame(watchForDigits);
}

/** A browser of its own has nothing cached or compiled. @param {(typeof NETWORKS)["4G"] | undefined} network */
async function firstVisit(network) {
  const browser = await chromium.launch({ executablePath: env.CHROMIUM ?? "/usr/bin/chromium", args: ["--disable-gpu"] });
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true });
  const tools = await page.context().newCDPSession(page);
  await page.addInitScript(watchForDigits);
  // The browser is still busy starting.
  await page.waitForTimeout(1500);
  if (network) await tools.send("Network.emulateNetworkConditions", network);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
  const [logged] = await Promise.all([page.waitForEvent("console", (message) => message.type() === "log"), page.goto(`http://127.0.0.1:${port}/index.html`)]);
  await browser.close();
  return Math.round(Number(logged.text()));
}

/** Processor time for a puzzle, in milliseconds. @param {string[]} puzzles */
function rateAll(puzzles) {
  const began = cpuUsage();
  for (const input of puzzles) answer("rate", JSON.stringify({ input, scale: "se" }));
  const { user, system } = cpuUsage(began);
  return (user + system) / 1000 / puzzles.length;
}

const engine = readFileSync(path.join(SITE, names.find((name) => name.endsWith("stepdoku.wasm")) ?? ""));
console.log(`engine: ${engine.length} bytes, ${gzipSync(engine).length} gzipped`);
initSync({ module: engine });
// The first pass also pays for compiling.
for (const pass of argv[2] ? ["first", "second"] : []) console.log(`rate, ${pass} pass: ${rateAll(readFileSync(argv[2], "utf8").trim().split("\n")).toFixed(2)} ms`);
for (const [name, network] of Object.entries(NETWORKS)) {
  const times = [];
  while (times.length < VISITS) times.push(await firstVisit(network));
  times.sort((a, b) => a - b);
  console.log(`first visit, ${name}: ${times[VISITS >> 1]} ms, from ${times[0]} to ${times.at(-1)}`);
}
