// Puts the static site together. Only the pages, the manifest and the service worker keep their addresses. All else is
// in a folder named for its content, so no cache can give a page the files of another version.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

import { bundle } from "./bundle.js";
import { inEnglish, translated } from "./prepare.js";

const SITE = "target/web";
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'";
const HEAD = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="manifest" href="site.webmanifest">
<link rel="apple-touch-icon" href="icon.png">
<script type="module" src="install.js"></script>`;

/** @param {string} folder @param {RegExp} wanted @returns {[string, Buffer][]} */
function filesOf(folder, wanted = /./) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = names.filter((name) => wanted.test(name) && statSync(path.join(folder, name)).isFile());
  return files.map((name) => [name.replaceAll(path.sep, "/"), readFileSync(path.join(folder, name))]);
}

/** A language's files as one, without their comments, and its prepared answers. @param {string} tag @returns {[string, string]} */
function languageOf(tag) {
  const catalogue = filesOf(`locales/${tag}`, /\.ftl$/).map(([, content]) => content).join("\n").replace(/^(#.*)?\n/gm, "");
  return [`${tag}.json`, JSON.stringify({ catalogue, answers: translated(tag, catalogue) })];
}

// The later ones replace the earlier: the engine is in a Worker here.
const originals = [
  ...filesOf("src/show/html", /\.(css|js)$/),
  ...filesOf("src/show/svg", /\.css$/),
  ...filesOf("web/src"),
  ...filesOf("web/static"),
  ...filesOf("target/engine/site", /^((scan-)?glue\.js|(stepdoku|scan|wide)\.wasm)$/),
];
const isCode = (/** @type {string} */ name) => /\.(html|css|js)$/.test(name) && name !== "offline.js";
const code = new Map(originals.filter(([name]) => isCode(name)).map(([name, content]) => [name, String(content)]));
for (const [name, text] of code) if (name.endsWith(".html")) code.set(name, text.replace("<title>", `${HEAD}\n<title>`));
code.set("prepared.js", `export const PREPARED = ${JSON.stringify(inEnglish())};`);

/** @type {[string, Buffer | string][]} */
const parts = [
  ...originals.filter(([name]) => !isCode(name)),
  ...(await bundle(code)),
  ...readdirSync("locales").filter((name) => name !== "en" && !name.includes(".")).map(languageOf),
];
const sources = new Map(parts);
const digest = createHash("sha256");
for (const [name, content] of sources) digest.update(name).update(content);
const version = digest.digest("hex").slice(0, 12);

/** @param {string} name */
const placeOf = (name) => (/\.(html|webmanifest)$|^offline\.js$/.test(name) ? name : `${version}/${name}`);

/** Makes a page's or the manifest's references lead to where the files are. @param {string} text */
const relinked = (text) => text.replace(/"([\w./-]+)"/g, (all, name) => (sources.has(name) ? `"${placeOf(name)}"` : all));

/** @param {string} name @param {Buffer | string} content */
const published = (name, content) => (/\.(html|webmanifest)$/.test(name) ? relinked(String(content)) : content);

/** @param {string} place @param {Buffer | string} content */
function write(place, content) {
  mkdirSync(path.dirname(path.join(SITE, place)), { recursive: true });
  writeFileSync(path.join(SITE, place), content);
}

rmSync(SITE, { recursive: true, force: true });
const files = [];
for (const [name, source] of sources) {
  if (name === "offline.js") continue;
  const content = published(name, source);
  write(placeOf(name), content);
  // A host may add to a page, so that one is known by its version alone.
  const integrity = name.endsWith(".html") ? "" : `sha256-${createHash("sha256").update(content).digest("base64")}`;
  files.push({ place: placeOf(name), integrity });
}
write("offline.js", String(sources.get("offline.js")).replace(/(?<=const SITE = ).*;/, `${JSON.stringify({ version, files })};`));
console.log(`${SITE}/ has version ${version}.`);
