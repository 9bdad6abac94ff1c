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

/**
 * Safari lets only the click itself write to the clipboard, so text that is still to come is handed over as a promise.
 * If the browser forbids that too, the text is shown instead.
 * @param {string | Promise<string>} text @param {string} done
 */
export async function copy(text, done) {
  closeDialogs();
  try {
    if (typeof text === "string") await navigator.clipboard.writeText(text);
    else await navigator.clipboard.write([new ClipboardItem({ "text/plain": text.then((own) => new Blob([own], { type: "text/plain" })) })]);
    say(done);
  } catch {
    byId("copied").value = await text;
    openDialog("copy");
    byId("copied").select();
  }
}

/** In a tab of its own, so that the game stays where it is. @param {{puzzle?: object, heading?: string, wish?: object}} what */
export function openToPrint(what) {
  window.open(`print.html${location.search}#${encodeURIComponent(JSON.stringify(what))}`);
}
