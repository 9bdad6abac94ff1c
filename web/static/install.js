// Makes the site work offline. A new version is fetched in the background, and takes over when a page is next opened
// with no other tab: never in the middle of a move.

// It names the language whose words are to be kept. If the engine is out of reach, the page says so.
await import("./language.js").catch(() => undefined);

// Without HTTPS, or in some private windows, there is none. The page then works online only.
const registration = await navigator.serviceWorker?.register(`offline.js?lang=${document.documentElement.lang}`).catch(() => undefined);
if (registration?.waiting && navigator.serviceWorker.controller) {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take over");
}
