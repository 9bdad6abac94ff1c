// Makes the site work offline. A new version is fetched in the background, and takes over when a page is next opened
// with no other tab: never in the middle of a move.

import { arrival } from "./engine.js";
// It names the language whose words are to be kept.
import "./language.js";

// On a first visit, the page and its engine have the network first.
if (!navigator.serviceWorker?.controller) await arrival;

// Without HTTPS, or in some private windows, there is none. The page then works online only.
const registration = await navigator.serviceWorker?.register(`offline.js?lang=${document.documentElement.lang}`).catch(() => undefined);
if (registration?.waiting && navigator.serviceWorker.controller) {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take over");
}
