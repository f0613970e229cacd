// Keeps one whole version of the site. A new one takes over only once all of it has arrived, and
// a page that is running needs no more files but its languages, so it changes nothing until the
// next start.

const VERSION = "{{version}}";
const CHECKSUMS = {{files}};
const PAGE = "index.html";
const SETTINGS = "kiosk.toml";
const TYPES = { wasm: "application/wasm", js: "text/javascript" };
const SETTINGS_PATIENCE_MS = 4000;

// Several copies of Slant, and other sites, may share an origin.
const OURS = `slant ${registration.scope} `;
const VERSIONS = `${OURS}version `;
const openVersion = () => caches.open(VERSIONS + VERSION);
const openSettings = () => caches.open(`${OURS}settings`);
const isNamedByContent = (name) => /\.(gz|zip)$/.test(name);

// What arrives stays, even if the rest does not: the next try goes on from there.
async function keepAll() {
  const cache = await openVersion();
  for (const [name, integrity] of Object.entries(CHECKSUMS)) {
    if (!(await cache.match(name))) await cache.put(name, await checkedFile(name, integrity));
  }
  if (!(await cache.match(PAGE))) await cache.put(PAGE, await checkedPage());
  if (!(await (await openSettings()).match(SETTINGS))) await fetchSettings();
}

async function checkedFile(name, integrity) {
  const kept = isNamedByContent(name) && (await caches.match(name));
  const usual = () => fetch(name, { integrity, cache: "force-cache" });
  if (kept) return kept;
  const response = await usual().catch(() => fetch(name, { integrity, cache: "reload" }));
  return name.endsWith(".gz") ? unpacked(name, await response.blob()) : response;
}

// Once, and not at every start. Under its true type, the browser keeps what it compiles, too.
async function unpacked(name, blob) {
  const isPacked = new Uint8Array(await blob.slice(0, 1).arrayBuffer())[0] === 0x1f;
  const plain = isPacked ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob;
  const type = TYPES[name.split(".")[1]] ?? "application/octet-stream";
  const headers = { "Content-Type": type, "Slant-Kept": "whole" };
  return new Response(await new Response(plain).blob(), { headers });
}

// Hosts add scripts to a page, so it has no checksum. One that redirects must not show here.
async function checkedPage() {
  const text = await (await fetch(PAGE, { cache: "reload" })).text();
  if (!text.includes(VERSION)) throw new Error("the page is of another version");
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// The one before stays, for a page that was loading when this one took over.
async function dropOldVersions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(VERSIONS));
  const others = names.filter((name) => name !== VERSIONS + VERSION);
  const whole = [];
  for (const cacheName of others) if (await caches.match(PAGE, { cacheName })) whole.push(cacheName);
  await Promise.all(others.filter((name) => name !== whole.at(-1)).map((name) => caches.delete(name)));
}

// "There is no such file" is kept too, but never in place of a file: that would drop its PIN.
async function fetchSettings(kept) {
  const signal = kept && AbortSignal.timeout(SETTINGS_PATIENCE_MS);
  const response = await fetch(SETTINGS, { cache: "no-cache", signal });
  const isFile = response.ok && !response.headers.get("Content-Type")?.includes("html");
  if (!isFile && kept) return kept;
  if (!isFile && response.status !== 404) return response;
  const whole = new Response(await response.blob(), { status: response.status });
  await (await openSettings()).put(SETTINGS, whole.clone()).catch(() => {});
  return whole;
}

// An operator edits it in place, so the network comes first.
async function settings() {
  const kept = await (await openSettings()).match(SETTINGS);
  return kept ? fetchSettings(kept).catch(() => kept) : fetchSettings();
}

async function keptOrFetched(name, request) {
  const kept = await (await openVersion()).match(name);
  return kept ?? (isNamedByContent(name) ? await caches.match(name) : null) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepAll().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
addEventListener("message", (event) => event.waitUntil(keepAll().catch(() => {})));

addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(registration.scope)) return;
  const name = address.slice(registration.scope.length) || PAGE;
  if (name === SETTINGS) event.respondWith(settings());
  else if (name === PAGE || name in CHECKSUMS || isNamedByContent(name)) {
    event.respondWith(keptOrFetched(name, request).catch(() => fetch(request)));
  }
});
