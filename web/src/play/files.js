// The ways in which text leaves the page.

import { byId, make } from "../dom.js";
import { closeDialogs, openDialog, say } from "./status.js";

/** Long enough for any browser to have begun the download, in milliseconds. */
const KEPT = 60_000;

/** @param {string} name @param {string} text @param {string} type */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT);
}

/** If the browser forbids the clipboard, the text is shown instead. @param {string} text @param {string} done */
export async function copy(text, done) {
  closeDialogs();
  try {
    await navigator.clipboard.writeText(text);
    say(done);
  } catch {
    byId("copied").value = text;
    openDialog("copy");
    byId("copied").select();
  }
}

/** In a tab of its own, so that the game stays where it is. @param {{puzzle?: object, wish?: object}} what */
export function openToPrint(what) {
  window.open(`print.html${location.search}#${encodeURIComponent(JSON.stringify(what))}`);
}
