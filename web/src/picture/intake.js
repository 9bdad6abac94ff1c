// The ways in which a picture reaches the page: the camera, a file, a paste, a drop, and another app's Share.

import { byId } from "../dom.js";

/** The service worker leaves a shared picture in this cache, and opens the page with `?shared`. */
const SHARED = "stepdoku shared";

/** @param {(file: Blob) => void} take */
export function onPicture(take) {
  for (const input of [byId("camera"), byId("album")]) {
    for (const button of document.querySelectorAll(`[data-opens=${input.id}]`)) button.addEventListener("click", () => input.click());
    input.addEventListener("change", () => {
      if (input.files[0]) take(input.files[0]);
      input.value = "";
    });
  }
  addEventListener("paste", (event) => {
    const file = [...(event.clipboardData?.files ?? [])].find(({ type }) => type.startsWith("image/"));
    // A spreadsheet copies its cells as a picture too, and their text is the surer.
    if (!file || /[\t\n]/.test(event.clipboardData?.getData("text").trim() ?? "")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    take(file);
  }, { capture: true });
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  });
}

const isShared = () => new URLSearchParams(location.search).has("shared") && "caches" in window;

/** It stays until it is dropped, since an update of the site may load the page again. */
export const sharedPicture = async () => (isShared() ? (await caches.match("share", { cacheName: SHARED }))?.blob() : undefined);

export async function dropSharedPicture() {
  if (!isShared()) return;
  history.replaceState(history.state, "", location.pathname);
  await (await caches.open(SHARED)).delete("share");
}
