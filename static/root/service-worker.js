// Shows pushes, and the offline page when the server can't be reached. That page is all that it ever stores.

const CACHE = "offline";
const PAGE = "/offline.html";
const STYLES = "/offline.css";

addEventListener("install", (event) => {
  skipWaiting();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([PAGE, STYLES])));
});

// With this, the browser asks for a page while the worker is still waking.
addEventListener("activate", (event) => event.waitUntil(registration.navigationPreload?.enable()));

async function fetchOr(stored, event) {
  try {
    return (await event.preloadResponse) ?? (await fetch(event.request));
  } catch {
    return (await caches.match(stored)) ?? Response.error();
  }
}

// A form that fails is left to the browser, whose own page can send it again.
addEventListener("fetch", (event) => {
  const { mode, method, url } = event.request;
  if (mode === "navigate" && method === "GET") event.respondWith(fetchOr(PAGE, event));
  else if (url === location.origin + STYLES) event.respondWith(fetchOr(STYLES, event));
});

addEventListener("push", (event) => {
  const { kind, title, body, path } = event.data.json();
  const look = { icon: "/icon-192.png", badge: "/badge.png" };
  const replacing = { tag: `${kind} ${path}`, renotify: true };
  event.waitUntil(registration.showNotification(title, { body, data: { path }, ...look, ...replacing }));
});

// A window that is at another page is left alone, since something may be typed there.
async function goTo(path) {
  const wanted = new URL(path, location.origin);
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const there = windows.find((each) => new URL(each.url).pathname === wanted.pathname);
  await (there ? there.focus() : clients.openWindow(wanted.href));
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data.path));
});
