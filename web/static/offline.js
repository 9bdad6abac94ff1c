// The service worker. It keeps one whole version of the site.

/** `web/assemble.js` fills it in. @type {{version: string, files: {place: string, integrity: string}[]}} */
const SITE = { version: "", files: [] };
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share a host, and so its caches.
const PREFIX = `stepdoku ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;
const ON_FIRST_USE = /\/(scan\.wasm|wide\.wasm|\w+\.json)$/;

/** It fails if the host has moved on to another version meanwhile. @param {{place: string, integrity: string}} file */
async function download({ place, integrity }) {
  // The host is asked, but need not send again what the page has just fetched.
  const response = await fetch(place, { integrity, cache: "no-cache" });
  const content = await response.blob();
  if (!response.ok || !(integrity || (await content.text()).includes(SITE.version))) throw new Error(`${place} has changed`);
  // A host may redirect `learn.html` to `learn`, and a browser refuses a redirected answer from here.
  const copy = () => new Response(content, { headers: { "Content-Type": content.type } });
  const cache = await caches.open(CACHE);
  await Promise.all([place, response.url].map((address) => cache.put(address, copy())));
}

const otherVersions = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

/** Of the languages, the wide engine and the reader of pictures, it keeps what has been used, under this version or an earlier one. */
async function install() {
  const kept = await Promise.all((await otherVersions()).map(async (name) => (await caches.open(name)).keys()));
  const used = [`${new URL(worker.location.href).searchParams.get("lang")}.json`, ...kept.flat().map(({ url }) => url.split("/").at(-1))];
  await Promise.all(SITE.files.filter(({ place }) => !ON_FIRST_USE.test(place) || used.includes(place.split("/").at(-1))).map(download));
}

/** @param {string} name */
async function keep(name) {
  const files = SITE.files.filter(({ place }) => place.endsWith(`/${name}`));
  await Promise.all(files.map(async (file) => (await caches.match(file.place, { cacheName: CACHE })) ?? download(file)));
}

async function dropOtherVersions() {
  await Promise.all((await otherVersions()).map((name) => caches.delete(name)));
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

/** Another app has shared a picture. `picture/intake.js` takes it from here. @param {Request} request */
async function receive(request) {
  const form = await request.formData().catch(() => undefined);
  await (await caches.open("stepdoku shared")).put("share", new Response(form?.get("picture")));
  return Response.redirect("./?shared", 303);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("message", (event) => event.waitUntil(event.data?.keep ? keep(event.data.keep) : takeOverIfAlone()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET") event.respondWith(answer(request));
  else if (request.url === `${worker.registration.scope}share`) event.respondWith(receive(request));
});
