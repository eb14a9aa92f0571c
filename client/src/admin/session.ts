import { RefusalError } from "@builazoo/shared/protocol/refusals";
import { Acceptance } from "@builazoo/shared/protocol/replies";
import { signal } from "@preact/signals";
import type { z } from "zod";
import { gameAddress, storageKey } from "../browser/page-address.ts";
import { checkRelease, watchRelease } from "../browser/release.ts";
import { withoutReload } from "../browser/reload-holds.ts";
import { tabStorage } from "../browser/tab-storage.ts";
import { ask } from "../net/api.ts";
import { draftQuery } from "./place.ts";
import { refusalInWords } from "./plain-words.ts";

const TOKEN_KEY = storageKey("builazoo.admin");
const DRAFT_KEY = storageKey("builazoo.admin-query");
/** A query may wait its turn behind others, each with a time limit of its own. */
const PATIENCE_MS = 180_000;

/** Where storage is barred, it lasts for the page. */
export const token = signal(tabStorage()?.getItem(TOKEN_KEY) ?? undefined);

/** Raised by each action, and by Refresh: all that is on show is then asked for again. */
export const revision = signal(0);

// A new release reloads the page, which must not cost the admin a query that is being written.
draftQuery.value = tabStorage()?.getItem(DRAFT_KEY) ?? draftQuery.value;
draftQuery.subscribe((text) => tabStorage()?.setItem(DRAFT_KEY, text));
watchRelease();
addEventListener("hashchange", () => void checkRelease());

export function signIn(accepted: string): void {
  tabStorage()?.setItem(TOKEN_KEY, accepted);
  token.value = accepted;
}

export function signOut(): void {
  tabStorage()?.removeItem(TOKEN_KEY);
  token.value = undefined;
}

/** Calls a route under `/api/admin`. A token that is no longer accepted is forgotten. */
export async function askAdmin<Answer>(
  path: string,
  answer: z.ZodType<Answer>,
  body?: object,
  method = body ? "POST" : "GET",
): Promise<Answer> {
  const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) };
  try {
    const asking = ask({ origin: gameAddress, token: token.value }, `/api/admin${path}`, answer, request);
    return await (method === "GET" ? asking : withoutReload(asking));
  } catch (error) {
    // A newer server may have refused an old request, or given an answer that this page cannot read.
    void checkRelease();
    if (isUnauthorized(error)) signOut();
    throw error;
  }
}

/** A failure shows itself as the page asks again. */
export async function refresh(): Promise<void> {
  await askAdmin("/refresh", Acceptance, {}).catch(() => {});
  revision.value++;
  await checkRelease();
}

export function isUnauthorized(error: unknown): boolean {
  return error instanceof RefusalError && error.refusal.code === "unauthorized";
}

export function explain(error: unknown): string {
  return error instanceof RefusalError
    ? refusalInWords(error.refusal)
    : "The server did not answer. Check that it runs, and try again.";
}
