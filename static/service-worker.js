// Keeps one whole release in the browser, so that the game starts with no network.
// The build puts this at the site's root, where it can control the page, and fills in RELEASE.
"use strict";

// { id, files: { path: { type, sha256 } }, onDemand: [path] }
const RELEASE = null;

const PAGE = "index.html";
const ROOT = new URL("./", location).href;
// One cache for each copy of the site. Its releases share it, and so share unchanged files.
const CACHE = `minesweeper ${ROOT}`;
const IS_LOCAL = /^(127\.0\.0\.1|\[::1\]|(.+\.)?localhost)$/.test(location.hostname);
const PROBE_PATIENCE_MS = 2000;

const isNamedByContent = (path) => /^(app|runtime)\/[0-9a-f]{12}\//.test(path);
// No key can ever stand for two contents, so one release cannot overwrite another.
const keyOf = (path) => ROOT + path + (isNamedByContent(path) ? "" : `?release=${RELEASE.id}`);
// The active worker must not tidy away what the next one is downloading.
const exclusively = (work) => navigator.locks.request(CACHE, work);

// Downloading

async function isGenuine(path, body) {
  if (path === PAGE) {
    // Some hosts add to every page that they send, so this one cannot be checked to the byte.
    const text = new TextDecoder().decode(body);
    return text.includes(`data-release="${RELEASE.id}"`) && text.includes("</html>");
  }
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return btoa(String.fromCharCode(...hash)) === RELEASE.files[path].sha256;
}

async function download(path) {
  // The page has just loaded most of these, and even an expired copy will do if it is genuine.
  for (const cache of ["force-cache", "reload"]) {
    const response = await fetch(ROOT + path, { cache });
    const body = await response.arrayBuffer();
    if (!response.ok || !(await isGenuine(path, body))) continue;
    const headers = new Headers(response.headers);
    for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
    // A host's wrong type would otherwise be kept, and stop every start.
    headers.set("Content-Type", RELEASE.files[path].type);
    // A new response also forgets any redirect, which a navigation would refuse.
    return new Response(body, { headers });
  }
  throw new Error(`${path} is missing, damaged or from another release`);
}

async function storeMissingFiles() {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(RELEASE.files).filter(
    (path) => !stored.has(keyOf(path)) && !RELEASE.onDemand.includes(path),
  );
  // What did arrive is kept, so the next attempt fetches only the rest.
  const outcomes = await Promise.allSettled(
    missing.map(async (path) => cache.put(keyOf(path), await download(path))),
  );
  const failure = outcomes.find(({ status }) => status === "rejected");
  if (failure) throw failure.reason;
}

// Tidying

async function dropOtherReleases() {
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(RELEASE.files).map(keyOf));
  const unwanted = (await cache.keys()).filter(({ url }) => !wanted.has(url));
  await Promise.all(unwanted.map((request) => cache.delete(request)));
}

// Runs when a tab of this release has started.
async function maintainCache(tab) {
  // Any other tab may be running an older release, and may yet ask for its files.
  const isAlone = (await clients.matchAll({ type: "window" })).every(({ id }) => id === tab.id);
  if (isAlone && !registration.installing && !registration.waiting) await dropOtherReleases();
  // Another app on this origin may have emptied every cache. If this fails, the next start tries.
  await storeMissingFiles().catch(console.warn);
}

// Whether the host now has something else at this address. Being down or offline is not that.
async function isReplaced() {
  const signal = AbortSignal.timeout(PROBE_PATIENCE_MS);
  const probe = (url) => fetch(url, { cache: "no-cache", redirect: "manual", signal });
  const script = await probe(location.href);
  await script.arrayBuffer();
  // While there is a script, the browser's own update check is in charge.
  if (script.ok && /script/i.test(script.headers.get("Content-Type"))) return false;
  const page = await probe(ROOT);
  if (!page.ok) return IS_LOCAL && page.status < 500;
  return !(await page.text()).includes('data-release="');
}

async function retireIfReplaced() {
  if (!(await isReplaced().catch(() => false))) return false;
  await registration.unregister();
  await caches.delete(CACHE);
  return true;
}

// No worker can be updated through a redirect, so without a word this copy would stay for ever.
async function tellIfMoved(tab) {
  const script = await fetch(location.href, { cache: "no-store", redirect: "manual" }).catch(() => null);
  if (script?.type === "opaqueredirect") tab.postMessage({ moved: true });
}

// Answering

async function storedOrFetched(path, request) {
  const stored = await caches.match(keyOf(path), { cacheName: CACHE }).catch(() => undefined);
  return stored ?? (RELEASE.onDemand.includes(path) ? downloadAndKeep(path) : fetch(request));
}

async function downloadAndKeep(path) {
  const response = await download(path);
  // With no room to keep it, it still serves this once.
  await caches.open(CACHE).then((cache) => cache.put(keyOf(path), response.clone())).catch(console.warn);
  return response;
}

async function openPage(event) {
  // The way to a site that has moved: the host's redirect leads there, and this copy stays.
  if (new URL(event.request.url).search === "?moved") {
    const response = await fetch(event.request).catch(() => null);
    if (response?.type === "opaqueredirect") return response;
  }
  const retired = retireIfReplaced();
  event.waitUntil(retired);
  // Local ports often change hands, and answer at once. Elsewhere the start must not wait.
  if (IS_LOCAL) await retired;
  return storedOrFetched(PAGE, event.request);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const path = request.url.slice(ROOT.length).replace(/[?#].*/, "") || PAGE;
  if (path === PAGE && request.mode === "navigate") event.respondWith(openPage(event));
  else if (isNamedByContent(path) || Object.hasOwn(RELEASE.files, path)) {
    event.respondWith(storedOrFetched(path, request));
  }
});

// If any file fails, so does the installation, and the browser keeps the worker that it has.
addEventListener("install", (event) => event.waitUntil(exclusively(storeMissingFiles)));

// Without this, the tab of the first visit would still need the network for the lab.
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// A tab names the release that it runs, says that the player wants this one, or could not update.
addEventListener("message", (event) => {
  const { data, source: tab } = event;
  if (data.accepted) skipWaiting();
  else if (data.updateFailed) event.waitUntil(tellIfMoved(tab));
  else if (data.running !== RELEASE.id) tab.postMessage({ offered: RELEASE.id });
  // After a hard reload, a tab already runs the release that is waiting.
  else if (data.toWaiting) skipWaiting();
  else event.waitUntil(exclusively(() => maintainCache(tab)));
});
