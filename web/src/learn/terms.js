// Links from the words of a hint or a lesson to the course.

import { make } from "../dom.js";
import { ask } from "../engine.js";
import { word } from "../words.js";

/** @typedef {import("../../jobs.js").Term} Term */

/** @type {Term[] | undefined} */
let glossary;

/** @returns {Promise<Term[]>} */
export async function terms() {
  return (glossary ??= (await ask("glossary", {})).terms);
}

/** Links the first use of each term in each block of words, and each technique to its lesson. @param {Element} root */
export async function linkTerms(root) {
  for (const about of root.querySelectorAll("details[data-technique]")) {
    const href = `learn.html#${about.getAttribute("data-technique")}`;
    about.append(make("a", { href }, word("page-learn-open-lesson")));
  }
  const forms = new Map((await terms()).flatMap((term) => term.forms.map((form) => [form.toLowerCase(), term])));
  const longestFirst = [...forms.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`(?<![\\p{sc=Latin}-])(${longestFirst.join("|")})(?![\\p{sc=Latin}-])`, "iu");
  for (const block of root.querySelectorAll(".words, .prose")) {
    const linked = new Set();
    /** @param {string} part @param {number} index every other part is a term */
    const link = (part, index) => {
      const term = index % 2 === 1 && forms.get(part.toLowerCase());
      if (!term || linked.has(term)) return part;
      linked.add(term);
      return make("a", { className: "term", href: `learn.html#glossary-${term.id}`, title: term.meaning }, part);
    };
    const texts = [...block.querySelectorAll("p")].flatMap((paragraph) => [...paragraph.childNodes]);
    texts.filter((node) => node instanceof Text).forEach((text) => text.replaceWith(...text.data.split(pattern).map(link)));
  }
}
