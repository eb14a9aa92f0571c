import { gameAddress } from "./page-address.ts";

/** Browsers give one only to a page on HTTPS or on the machine itself, and the development server builds none. */
export const canHaveServiceWorker = import.meta.env.PROD && "serviceWorker" in navigator;

/** Resolves once it is active. */
export async function startServiceWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(`${gameAddress}/service-worker.js`);
  // Not `ready`, which never fails, and may give the worker of a world further up the path.
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error("The service worker could not be installed");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return registration;
}

/** It waits for the player's first press, so that the first screen has the network to itself. */
export function startServiceWorkerLater(): void {
  if (!canHaveServiceWorker) return;
  const waiting = new AbortController();
  const start = (): void => {
    waiting.abort();
    // The game plays without one, as it must where storage is barred.
    startServiceWorker().catch(() => undefined);
  };
  for (const type of ["pointerup", "keyup"]) addEventListener(type, start, { signal: waiting.signal, capture: true });
}
