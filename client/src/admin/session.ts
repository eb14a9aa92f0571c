import { RefusalError } from "@builazoo/shared/protocol/refusals";
import { Acceptance } from "@builazoo/shared/protocol/replies";
import { signal } from "@preact/signals";
import type { z } from "zod";
import { ask } from "../net/api.ts";

const TOKEN_KEY = "builazoo.admin";
/** A query may wait its turn behind others, each with a time limit of its own. */
const PATIENCE_MS = 180_000;

/** Where storage is barred, the token lasts for the page. */
function tabStorage(): Storage | undefined {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}

export const token = signal(tabStorage()?.getItem(TOKEN_KEY) ?? undefined);

/** Raised by each action, and by Refresh: all that is on show is then asked for again. */
export const revision = signal(0);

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
    return await ask({ origin: "", token: token.value }, `/api/admin${path}`, answer, request);
  } catch (error) {
    if (isUnauthorized(error)) signOut();
    throw error;
  }
}

/** A failure shows itself as the page asks again. */
export async function refresh(): Promise<void> {
  await askAdmin("/refresh", Acceptance, {}).catch(() => {});
  revision.value++;
}

export function isUnauthorized(error: unknown): boolean {
  return error instanceof RefusalError && error.refusal.code === "unauthorized";
}

export function explain(error: unknown): string {
  return error instanceof RefusalError
    ? error.message
    : "The server did not answer. Check that it runs, and try again.";
}
