// Starts PyScript, shows how far the download is, and explains whatever stops it.
// PyScript and Pyodide tell the player nothing when they fail, and often just wait for ever.
// This is a classic script because a page opened from disk may not load modules.
(() => {
  "use strict";

  const STALL_MS = 20_000;
  // The build lists each download's size. In the checkout, this is nearly all of them.
  const STOCK_PYODIDE_BYTES = 12_200_000;
  // The rest of the bar is for starting Python.
  const DOWNLOAD_SHARE = 0.9;

  const byId = (id) => document.getElementById(id);
  const absolute = (path) => new URL(path, document.baseURI).href;
  const isScript = (url) => /\.m?js$/.test(url);
  const loader = byId("loader");
  const pyscriptUrl = absolute(loader.dataset.pyscript);
  const listed = Object.entries(JSON.parse(loader.dataset.downloads ?? "{}"));
  const sizes = new Map(listed.map(([path, size]) => [absolute(path), size]));
  const totalBytes = listed.reduce((sum, [, size]) => sum + size, 0) || STOCK_PYODIDE_BYTES;
  const plainFetch = window.fetch.bind(window);

  // Messages

  let shown = null;
  let settled = false; // Python is running, or a failure has been explained.
  let stallTimer;

  function show(key, details = {}) {
    const message = byId("early-words").content.querySelector(`[data-name="${key}"]`);
    shown = message.textContent.replace(/\{(\w+)\}/g, (_, name) => details[name]);
    byId("notice").hidden = false;
    byId("alert").textContent = shown;
  }

  // Takes back our own message, but never one that Python has put in its place.
  function withdraw() {
    if (byId("alert").textContent === shown) {
      byId("alert").textContent = "";
      byId("notice").hidden = true;
    }
    shown = null;
  }

  // Only the first failure is shown: the rest follow from it.
  function fail(key, details) {
    if (settled) return;
    settled = true;
    clearTimeout(stallTimer);
    byId("loading").hidden = true;
    show(key, details);
  }

  function failOn(url, key = "download_failed") {
    fail(key, { file: new URL(url).pathname.split("/").pop() });
  }

  function noteActivity() {
    if (settled) return;
    if (shown) withdraw();
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => byId("notice").hidden && show("stalled"), STALL_MS);
  }

  // Downloads

  let receivedBytes = 0;

  function advance(bytes) {
    receivedBytes += bytes;
    const value = DOWNLOAD_SHARE * Math.min(1, receivedBytes / totalBytes);
    // In whole percents, since every change costs a repaint.
    const rounded = Math.round(value * 100) / 100;
    if (rounded > byId("load-progress").value) byId("load-progress").value = rounded;
    noteActivity();
  }

  function check(url, { ok, status, headers }) {
    const type = headers.get("Content-Type")?.toLowerCase() ?? "";
    if (status === 404 && url === pyscriptUrl) fail("no_runtime");
    else if (!ok) failOn(url);
    else if (url.endsWith(".wasm") && type !== "application/wasm") failOn(url, "wrong_type");
    else if (isScript(url) && !/(java|ecma)script/.test(type)) failOn(url, "wrong_type");
  }

  async function follow(url, response) {
    check(url, response);
    // Chromium raises no event when Pyodide fails to parse its JSON.
    if (url.endsWith(".json")) response.clone().json().catch(() => failOn(url));
    const reader = response.clone().body.getReader();
    let size = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      size += chunk.value.length;
      advance(chunk.value.length);
    }
    // Hosts may rewrite text, so only these must match to the byte.
    if (/\.(wasm|zip)$/.test(url) && sizes.has(url) && size !== sizes.get(url)) failOn(url);
  }

  // Resolves to the browser's own response, which it needs to cache compiled WebAssembly.
  function download(url, options) {
    const request = plainFetch(url, options);
    request.then((response) => follow(url, response)).catch(() => failOn(url));
    return request;
  }

  // Begins the known downloads now, and hands each over when PyScript or Pyodide asks for it.
  // A preload link would also spare a second request, but it does not tell how far it has got.
  function watchDownloads() {
    const begun = new Map([...sizes.keys()].map((url) => [url, download(url)]));
    replace(window, "fetch", (resource, options) => {
      if (resource instanceof Request) return plainFetch(resource, options);
      const url = absolute(resource);
      const request = begun.get(url) ?? download(url, options);
      begun.delete(url);
      return request;
    });
  }

  // Failures

  async function explain(error) {
    const message = String(error?.message ?? error).trim();
    if (error instanceof TypeError && /module|MIME/.test(message)) await blameScript(message);
    // A traceback ends with the exception, though Pyodide may add advice below that.
    const lines = message.split("\n");
    const reason = lines.findLast((line) => /^[\w.]+(Error|Exception)\b/.test(line));
    fail("crashed", { reason: (reason ?? lines.pop()).replace(/\.$/, "") });
  }

  // A failed import does not say why, or which of its own imports was at fault. Their headers do.
  async function blameScript(message) {
    const named = message.match(/https?:\S+\.m?js/g) ?? [];
    const requested = performance.getEntriesByType("resource").map(({ name }) => name);
    for (const url of new Set([pyscriptUrl, ...requested, ...named])) {
      if (settled || !isScript(url) || !url.startsWith(location.origin)) continue;
      await plainFetch(url, { method: "HEAD" }).then((head) => check(url, head), () => failOn(url));
    }
    if (named.length) failOn(named[0]);
  }

  // Pyodide only logs a warning when its WebAssembly does not compile.
  function watchCompilation() {
    const instantiate = WebAssembly.instantiateStreaming;
    replace(WebAssembly, "instantiateStreaming", (...parameters) => {
      const instance = instantiate(...parameters);
      instance.catch(explain);
      return instance;
    });
  }

  // PyScript catches Python's exceptions and sends them to its standard error.
  function watchPython({ io }) {
    const { stderr } = io;
    io.stderr = (output, ...rest) => {
      if (output instanceof Error) explain(output);
      stderr(output, ...rest);
    };
  }

  function hasLoaded(stylesheet) {
    try {
      return stylesheet.sheet.cssRules.length > 0;
    } catch {
      return false;
    }
  }

  // Starting

  const starting = new AbortController(); // Aborting it takes away everything that watches.
  const listen = (type, listener) => addEventListener(type, listener, { signal: starting.signal });

  // Sets a property until the game is ready, or until the function that it returns is called.
  function replace(owner, name, value) {
    const original = Object.getOwnPropertyDescriptor(owner, name);
    const restore = () => (original ? Object.defineProperty(owner, name, original) : delete owner[name]);
    Object.defineProperty(owner, name, { value, configurable: true, writable: true });
    starting.signal.addEventListener("abort", restore);
    return restore;
  }

  // PyScript opens two IndexedDB caches as it starts, and stops if storage is blocked.
  // The game uses neither, so they get an empty database. Python sees the real IndexedDB.
  function bypassPyScriptCaches() {
    const succeed = (result) => {
      const request = {};
      queueMicrotask(() => request.onsuccess({ target: { result } }));
      return request;
    };
    const store = { getAllKeys: () => succeed([]) };
    const database = { transaction: () => ({ objectStore: () => store }), close() {} };
    const restore = replace(window, "indexedDB", { open: () => succeed(database) });
    listen("py:progress", ({ detail }) => detail === "Loaded Storage" && restore());
  }

  async function start() {
    watchDownloads();
    watchCompilation();
    bypassPyScriptCaches();
    listen("unhandledrejection", ({ reason }) => explain(reason));
    listen("error", ({ error, message }) => explain(error ?? message));
    listen("py:progress", ({ detail }) => {
      noteActivity();
      if (detail === "Loaded Pyodide") byId("load-progress").value = 1;
    });
    new MutationObserver((_, observer) => {
      observer.disconnect();
      settled = true;
      clearTimeout(stallTimer);
      withdraw();
      starting.abort();
    }).observe(document.documentElement, { attributeFilter: ["data-ready"] });
    noteActivity();

    // PyScript reads its <script> tag, which comes after this one, as soon as it is imported.
    if (document.readyState === "loading") {
      await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    }
    const { codemirror, config, hooks } = await import(pyscriptUrl);
    loader.codemirror = codemirror; // for the lab, since Python cannot call import()
    if (!config.py?.interpreter) throw new Error("its configuration could not be read");
    hooks.main.onReady.add(watchPython);
    // PyScript sends this hook to workers through eval, which the security policy forbids.
    hooks.worker.onBeforeRunAsync.clear();
  }

  const stylesheets = [...document.querySelectorAll("link[rel=stylesheet]")];
  const missingStyle = stylesheets.find((stylesheet) => !hasLoaded(stylesheet));
  if (location.protocol === "file:") fail("from_disk");
  else if (!window.WebAssembly?.instantiateStreaming) fail("no_webassembly");
  else if (missingStyle) failOn(missingStyle.href);
  else start().catch(explain);
})();
