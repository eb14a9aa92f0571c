import { PushEndpoint, type PushMessage } from "@builazoo/shared/protocol/push";
import type { VapidKeys } from "web-push";
import { log } from "../host/log.ts";
import { loadWebPush } from "./keys.ts";
import type { Subscription } from "./subscriptions.ts";

/** News that is older is not pushed, and a push service keeps a push this long for a browser that is off. */
export const FRESH_SECONDS = 12 * 3600;

/** The way out to the push services. */
export interface Courier {
  readonly fetch: (endpoint: string, request: RequestInit) => Promise<Response>;
  readonly timeoutMs: number;
  /** Gives up all that is under way. */
  readonly stopped: AbortSignal;
}

/** `gone` is for a subscription that will never work again. */
export type PushOutcome = "sent" | "gone" | "failed";

/** It tries once, since a push whose answer was lost may have arrived. */
export async function sendPush(
  courier: Courier,
  keys: VapidKeys,
  { endpoint, p256dh, auth, site }: Subscription,
  message: PushMessage,
): Promise<PushOutcome> {
  // Checked again, since a row can also come from a backup.
  if (!PushEndpoint.safeParse(endpoint).success) return "gone";
  const { headers, body } = (await loadWebPush()).generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(message),
    { vapidDetails: { ...keys, subject: `https://${site}` }, TTL: FRESH_SECONDS },
  );
  const status = await post(courier, endpoint, { headers, body: new Uint8Array(body) });
  if (status === 404 || status === 410) return "gone";
  if (status !== undefined && status < 300) return "sent";
  // The rest of an endpoint is its browser's secret.
  log.warn({ service: new URL(endpoint).host, status }, "A push service did not take a push");
  return "failed";
}

/** Gives the answer's status, or undefined if none came in time. */
async function post(
  { fetch, timeoutMs, stopped }: Courier,
  endpoint: string,
  request: RequestInit,
): Promise<number | undefined> {
  // Not `AbortSignal.any`, which on Node 20 lets a timeout be collected before it fires.
  const attempt = new AbortController();
  const giveUp = (): void => attempt.abort();
  const timer = setTimeout(giveUp, timeoutMs);
  stopped.addEventListener("abort", giveUp);
  try {
    stopped.throwIfAborted();
    const answer = await fetch(endpoint, { ...request, method: "POST", redirect: "manual", signal: attempt.signal });
    await answer.body?.cancel();
    return answer.status;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
    stopped.removeEventListener("abort", giveUp);
  }
}
