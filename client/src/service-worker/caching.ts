import { assets, script, shell } from "virtual:release";

declare const self: ServiceWorkerGlobalScope;

/** A network that neither answers nor fails is taken for none after this. */
const PAGE_TIMEOUT_MS = 8000;

const { scope } = self.registration;
/** Worlds at different paths of one site share the browser's caches. */
const CACHE_PREFIX = `builazoo ${scope} `;
const CACHE_NAME = CACHE_PREFIX + script;
const ASSETS = new Set(assets.map((path) => scope + path));

/** The page has just loaded these files, so they come from the browser's own cache. */
export async function storeShell(): Promise<void> {
  const page = await fetch(scope, { cache: "no-cache" });
  const html = await page.text();
  // The browser tries again at the next visit.
  if (!page.ok || !html.includes(script)) throw new Error("The page now served is not of this worker's release");
  const cache = await caches.open(CACHE_NAME);
  await cache.addAll(shell);
  await cache.put(scope, new Response(html.replace("<html", "<html data-offline"), { headers: page.headers }));
}

export async function dropOldCaches(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** Undefined for what is left to the browser: the API, the admin page, and the files of other releases. */
export function answerTo(event: FetchEvent): Promise<Response> | undefined {
  const { method, mode, url } = event.request;
  if (method !== "GET") return undefined;
  if (mode === "navigate") return isGamePage(url) ? openPage(event.request) : undefined;
  return ASSETS.has(url) ? loadAsset(event) : undefined;
}

export function isGamePage(url: string): boolean {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/index(\.html)?$/, "") === scope;
}

/** The stored page only says that the game is out of reach, and reloads once it is not. */
async function openPage(request: Request): Promise<Response> {
  const served = fetch(request);
  const timeout = new Promise<undefined>((giveUp) => setTimeout(giveUp, PAGE_TIMEOUT_MS));
  const answer = await Promise.race([served.catch(() => undefined), timeout]);
  // A proxy whose game is down answers 502, on a page from which an installed app has no way out.
  return answer && answer.status < 500 ? answer : ((await findStored(scope)) ?? served);
}

async function loadAsset(event: FetchEvent): Promise<Response> {
  const stored = await findStored(event.request.url);
  if (stored) return stored;
  const served = await fetch(event.request);
  if (served.status === 200) event.waitUntil(store(event.request.url, served.clone()));
  return served;
}

// A cache that is full or broken must not stop the game from loading.

function findStored(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName: CACHE_NAME, ignoreVary: true }).catch(() => undefined);
}

function store(url: string, response: Response): Promise<void> {
  return caches
    .open(CACHE_NAME)
    .then((cache) => cache.put(url, response))
    .catch(() => undefined);
}
