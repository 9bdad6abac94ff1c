// The service worker. It keeps one whole version of the site.

/** `web/assemble.js` fills it in. @type {{version: string, files: {place: string, integrity: string}[]}} */
const SITE = { version: "", files: [] };
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share a host, and so its caches.
const PREFIX = `stepdoku ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;

/** It fails if the host has moved on to another version meanwhile. @param {{place: string, integrity: string}} file */
async function download({ place, integrity }) {
  const response = await fetch(place, { integrity, cache: "reload" });
  const content = await response.blob();
  if (!response.ok || !(integrity || (await content.text()).includes(SITE.version))) throw new Error(`${place} has changed`);
  // A host may redirect `learn.html` to `learn`, and a browser refuses a redirected answer from here.
  const copy = () => new Response(content, { headers: { "Content-Type": content.type } });
  const cache = await caches.open(CACHE);
  await Promise.all([place, response.url].map((address) => cache.put(address, copy())));
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Another tab may still need the old version's files. */
async function takeOverIfAlone() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(worker.registration.scope)).length === 1) await worker.skipWaiting();
}

/** @param {Request} request */
async function answer(request) {
  const address = new URL(request.url);
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  return (await caches.match(address, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

// Of the languages, it keeps those in which the page has been opened.
const language = `/${new URL(worker.location.href).searchParams.get("lang")}.ftl`;
const wanted = SITE.files.filter(({ place }) => !place.endsWith(".ftl") || place.endsWith(language));

worker.addEventListener("install", (event) => event.waitUntil(Promise.all(wanted.map(download))));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
