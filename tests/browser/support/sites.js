// The ways in which the page is served to the tests.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { createInterface } from "node:readline";
import { json, text } from "node:stream/consumers";

import { IS_STATIC, PROGRAM } from "../harness.js";

const PROJECT = path.join(import.meta.dirname, "../../..");
const SOURCES = ["web/src", "src/show/html", "src/show/svg"].map((folder) => path.join(PROJECT, folder));
/** A site need not be at the root of its host. */
const BASE = "/some/where/";
export const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Starts the site that `SITE` names, and gives its address. */
export async function openSite() {
  if (IS_STATIC) return serveFiles([process.env.SITE]);
  return process.env.SITE ? serveFiles(SOURCES, await serveProgram()) : serveProgram();
}

async function serveProgram() {
  const server = spawn(PROGRAM, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  process.on("exit", () => server.kill());
  const [address] = await once(createInterface(server.stdout), "line");
  return new URL(address).href;
}

/** Requests to the API go on to `engine`, if there is one. */
async function serveFiles(folders, engine) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const route = pathname.startsWith(BASE) ? pathname.slice(BASE.length) || "index.html" : undefined;
    const file = route && folders.map((folder) => path.join(folder, route)).find(existsSync);
    if (engine && route === "api/words") response.end(JSON.stringify(wordsOnDisk((await json(request)).lang)));
    else if (engine && route?.startsWith("api/")) await forward(request, response, engine + route).catch(() => response.destroy());
    else if (file) response.writeHead(200, { "Content-Type": TYPES[path.extname(file)] ?? "text/plain" }).end(readFileSync(file));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}${BASE}`;
}

async function forward(request, response, url) {
  const [headers, hangUp] = [{ "Content-Type": "application/json" }, new AbortController()];
  response.on("close", () => hangUp.abort());
  const answer = await fetch(url, { method: "POST", headers, body: await text(request), signal: hangUp.signal });
  response.writeHead(answer.status, headers).end(await answer.text());
}

/** So that new words need no build either. The page's messages are one line each. */
export function wordsOnDisk(lang) {
  const folders = ["en", lang].map((tag) => path.join(PROJECT, "locales", tag));
  const catalogue = folders.flatMap((folder) => readdirSync(folder).map((file) => readFileSync(path.join(folder, file), "utf8"))).join("\n");
  const messages = [...catalogue.matchAll(/^(page-\S+) = (.*)$/gm)];
  return Object.fromEntries(messages.map(([, id, words]) => [id, words.replace(/\{ *\$(\w+) *\}/g, "{$1}")]));
}
