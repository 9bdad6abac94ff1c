// Joins the site's modules and style sheets into a few files: a phone spends longer on fetching many than on running them.

import path from "node:path";

import { build } from "esbuild";

const SHEET = /<link rel="stylesheet" href="(.+)">\n/g;
const SCRIPT = /<script type="module" src="(.+)">/g;
/** No page names these, but they have to keep their names. */
const NAMED = ["engine.js", "worker.js", "reader.js"];

/** @param {string} html @param {RegExp} tag */
const named = (html, tag) => [...html.matchAll(tag)].map(([, name]) => name);

/** @param {Map<string, string>} sources @param {string[]} entryPoints */
function joined(sources, entryPoints) {
  /** @type {import("esbuild").Plugin["setup"]} */
  function setup({ onResolve, onLoad }) {
    onResolve({ filter: /./ }, ({ importer, path: name }) => ({ namespace: "site", path: path.posix.join(path.posix.dirname(importer), name) }));
    onLoad({ filter: /./ }, ({ path: name }) => ({ contents: sources.get(name), loader: "default" }));
  }
  const entries = entryPoints.map((name) => ({ in: name, out: name.replace(/\.\w+$/, "") }));
  const options = { bundle: true, splitting: true, minifyWhitespace: true, metafile: /** @type {const} */ (true), write: /** @type {const} */ (false) };
  return build({ ...options, entryPoints: entries, format: "esm", charset: "utf8", outdir: ".", plugins: [{ name: "site", setup }] });
}

/**
 * A page gets one style sheet, and names all its modules, so that they are fetched side by side.
 * @param {Map<string, string>} sources the pages, modules and style sheets
 * @returns {Promise<[string, string][]>} those that replace them
 */
export async function bundle(sources) {
  const pages = [...sources].filter(([name]) => name.endsWith(".html")).map(([name, html]) => ({ name, html, sheet: `${name}.css`, scripts: named(html, SCRIPT) }));
  const sheets = pages.map(({ html, sheet }) => /** @type {const} */ ([sheet, named(html, SHEET).map((name) => `@import "${name}";`).join("")]));
  const { outputFiles, metafile } = await joined(new Map([...sources, ...sheets]), [...new Set(pages.flatMap(({ sheet, scripts }) => [sheet, ...scripts])), ...NAMED]);

  /** @param {string} name @returns {string[]} */
  const importsOf = (name) => metafile.outputs[name].imports.flatMap(({ path }) => [path, ...importsOf(path)]);
  /** @param {(typeof pages)[0]} page @returns {[string, string]} */
  function linked({ name, html, sheet, scripts }) {
    const modules = [...new Set(scripts.flatMap(importsOf))].map((module) => `<link rel="modulepreload" href="${module}">\n`);
    return [name, html.replace(SHEET, "").replace("</head>", `<link rel="stylesheet" href="${sheet}">\n${modules.join("")}</head>`)];
  }
  return [...pages.map(linked), ...outputFiles.map((file) => /** @type {[string, string]} */ ([path.relative(".", file.path).replaceAll(path.sep, "/"), file.text]))];
}
