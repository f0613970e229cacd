// No page registers this. If the offline site was once at this address, its players' browsers
// take this for an update, and it lets them through to the site that is here now.

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(retire()));

async function retire() {
  const own = (await caches.keys()).filter((name) => name.startsWith(`slant ${registration.scope} `));
  await Promise.all(own.map((name) => caches.delete(name)));
  await registration.unregister();
}
