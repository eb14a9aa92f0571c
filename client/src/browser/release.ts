import { storageKey } from "./page-address.ts";
import { isReloadHeld } from "./reload-holds.ts";
import { tabStorage } from "./tab-storage.ts";

const CHECK_PAUSE_MS = 60_000;
const HOLD_PAUSE_MS = 1000;
const RECOVERY_PAUSE_MS = 3000;
const TIMEOUT_MS = 10_000;
/** While a world's processes run two releases, a reload may bring the old page back. */
const SAME_RELOAD_PAUSE_MS = 10 * 60_000;

/** Whether this page is the service worker's stored copy. It may be of an old release, so it never plays. */
export const isOfflineCopy = "offline" in document.documentElement.dataset;

const ownRelease = releaseOf(document);
let isChecking = false;
let isRecovering = false;

/** Looks for a new release whenever the page is returned to, and now and then while it is in sight. */
export function watchRelease(): void {
  const checkIfSeen = (): void => {
    if (!document.hidden) void checkRelease();
  };
  setInterval(checkIfSeen, CHECK_PAUSE_MS);
  document.addEventListener("visibilitychange", checkIfSeen);
}

/** Reloads the page if the server would now serve another. */
export async function checkRelease(): Promise<void> {
  if (isChecking) return;
  isChecking = true;
  const served = await fetchRelease().catch(() => undefined);
  if (served && served !== ownRelease) await reloadFor(served);
  isChecking = false;
}

/** A browser never asks again for a script that it failed to get, so the page reloads once the game is within reach. */
export async function recoverFromFailedDownload(): Promise<void> {
  if (isRecovering) return;
  isRecovering = true;
  while (!(await isGameServed())) await new Promise((resume) => setTimeout(resume, RECOVERY_PAUSE_MS));
  await reloadFor("a failed download");
  isRecovering = false;
}

export async function isGameServed(): Promise<boolean> {
  return (await fetchRelease().catch(() => undefined)) !== undefined;
}

/** The name of a page's script holds a hash of all that it loads. A proxy's error page has no such script. */
function releaseOf(page: Document): string | undefined {
  return page.querySelector('script[type=module][src^="./assets/"]')?.getAttribute("src") ?? undefined;
}

async function fetchRelease(): Promise<string | undefined> {
  const response = await fetch(location.href, { cache: "no-cache", signal: AbortSignal.timeout(TIMEOUT_MS) });
  return response.ok ? releaseOf(new DOMParser().parseFromString(await response.text(), "text/html")) : undefined;
}

async function reloadFor(cause: string): Promise<void> {
  const key = storageKey(`builazoo.reloaded-for ${cause}`);
  if (Date.now() - Number(tabStorage()?.getItem(key) ?? 0) < SAME_RELOAD_PAUSE_MS) return;
  while (isReloadHeld()) await new Promise((resume) => setTimeout(resume, HOLD_PAUSE_MS));
  tabStorage()?.setItem(key, String(Date.now()));
  location.reload();
}
