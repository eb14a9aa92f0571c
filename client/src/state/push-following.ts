import { effect } from "@preact/signals";
import { canHaveServiceWorker } from "../browser/service-worker.ts";
import { language } from "../i18n/language.ts";
import { account } from "./account.ts";
import type { Game } from "./game.ts";
import { takeLink } from "./links.ts";
import { pushedZooId } from "./push-choice.ts";

/** Keeps this browser's subscription in step with its zoo and its language, if it has one. */
export function keepPushRenewed(): void {
  effect(() => {
    // The language is read only so that a change to it runs this again.
    const [guest] = [account.current.value, language.value];
    if (pushedZooId.current.peek() === undefined) return;
    // A failure leaves things as they are, until the next visit.
    import("./push.ts").then(({ renewPush }) => renewPush(guest)).catch(() => undefined);
  });
}

/** Shows the news when a notice is tapped, whether that opened the page or found it open. Returns what stops this. */
export function followNoticeTaps(game: Game): () => void {
  const showNews = (): void => game.showHome({ kind: "news" });
  const listening = new AbortController();
  if (takeLink("news") !== undefined) showNews();
  if (canHaveServiceWorker) navigator.serviceWorker.addEventListener("message", showNews, { signal: listening.signal });
  return () => listening.abort();
}
