// Puts the static site together. Only the pages, the manifest and the service worker keep their addresses. All else is
// in a folder named for its content, so no cache can give a page the files of another version.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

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

/** A language's files as one, without their comments. @param {string} tag @returns {[string, Buffer]} */
function catalogueOf(tag) {
  const text = filesOf(`locales/${tag}`, /\.ftl$/).map(([, content]) => content).join("\n");
  return [`${tag}.ftl`, Buffer.from(text.replace(/^(#.*)?\n/gm, ""))];
}

// The later ones replace the earlier: the engine is in a Worker here.
const sources = new Map([
  ...filesOf("src/show/html", /\.(css|js)$/),
  ...filesOf("src/show/svg", /\.css$/),
  ...readdirSync("locales").filter((name) => name !== "en" && !name.includes(".")).map(catalogueOf),
  ...filesOf("web/src"),
  ...filesOf("web/static"),
  ...filesOf("target/engine/site", /^((scan-)?glue\.js|(stepdoku|scan|wide)\.wasm)$/),
]);
const digest = createHash("sha256").update(HEAD);
for (const [name, content] of sources) digest.update(name).update(content);
const version = digest.digest("hex").slice(0, 12);

/** @param {string} name */
const placeOf = (name) => (/\.(html|webmanifest)$|^offline\.js$/.test(name) ? name : `${version}/${name}`);

/** Makes a page's or the manifest's references lead to where the files are. @param {string} text */
const relinked = (text) => text.replace(/"([\w./-]+)"/g, (all, name) => (sources.has(name) ? `"${placeOf(name)}"` : all));

/** @param {string} name @param {Buffer} content */
function published(name, content) {
  if (name.endsWith(".html")) return relinked(String(content).replace("<title>", `${HEAD}\n<title>`));
  return name.endsWith(".webmanifest") ? relinked(String(content)) : content;
}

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
