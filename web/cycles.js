// Fails if the page's modules import each other in a circle, even for a type.

import { existsSync, readFileSync, readdirSync } from "node:fs";
import path from "node:path";

const SERVED = ["web/src", "src/show/html"];
/** The folders of each site, which lie on each other. The first that has a file gives it. */
const SITES = [SERVED, ["web/static", ...SERVED]];

/** @param {string} name @param {string[]} folders */
function importsOf(name, folders) {
  const file = folders.map((folder) => path.join(folder, name)).find(existsSync);
  const imports = (file ? readFileSync(file, "utf8") : "").matchAll(/\b(?:from |import |import\()"(\.[^"]+)"/g);
  return [...imports].map(([, target]) => path.join(path.dirname(name), target));
}

for (const folders of SITES) {
  const seen = new Set();
  /** @param {string} name @param {string[]} way the modules that led to it */
  const visit = (name, way) => {
    if (way.includes(name)) {
      console.error(`A circle of imports: ${[...way.slice(way.indexOf(name)), name].join(" -> ")}`);
      process.exitCode = 1;
    }
    if (seen.has(name)) return;
    seen.add(name);
    for (const next of importsOf(name, folders)) visit(next, [...way, name]);
  };
  for (const name of readdirSync(folders[0], { recursive: true, encoding: "utf8" })) if (name.endsWith(".js")) visit(name, []);
}
