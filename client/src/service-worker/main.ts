import { answerTo, dropOldCaches, storeShell } from "./caching.ts";
import { openNews, showNotice } from "./notices.ts";

declare const self: ServiceWorkerGlobalScope;

// A new worker takes over at once: online it serves no page of its own, so it suits every release.
self.addEventListener("install", (event) => event.waitUntil(storeShell().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(dropOldCaches().then(() => self.clients.claim())));
self.addEventListener("fetch", (event) => {
  const answer = answerTo(event);
  if (answer !== undefined) event.respondWith(answer);
});
self.addEventListener("push", (event) => event.waitUntil(showNotice(event.data?.json())));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openNews());
});
