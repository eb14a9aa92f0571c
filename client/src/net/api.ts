import { Refusal, RefusalError } from "@builazoo/shared/protocol/refusals";
import { Guest, Seat, type SeatRequest } from "@builazoo/shared/protocol/requests";
import type { z } from "zod";

/** Longer than the wait for a zoo whose last server died holding it. */
const TIMEOUT_MS = 15_000;

export interface Credentials {
  /** The game's address, such as `https://zoo.example`. */
  readonly origin: string;
  readonly token: string;
}

export function signUp(origin: string, name: string): Promise<Guest> {
  return post(`${origin}/api/guests`, {}, { name }, Guest);
}

export function reserveSeat({ origin, token }: Credentials, request: SeatRequest): Promise<Seat> {
  return post(`${origin}/api/seats`, { Authorization: `Bearer ${token}` }, request, Seat);
}

/** Throws a `RefusalError` when the server says no, and any other error when it says nothing that makes sense. */
async function post<Answer>(
  url: string,
  headers: Readonly<Record<string, string>>,
  body: unknown,
  answer: z.ZodType<Answer>,
): Promise<Answer> {
  const response = await fetch(url, {
    method: "POST",
    headers: { ...headers, "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const json: unknown = await response.json();
  if (!response.ok) throw new RefusalError(Refusal.parse(json));
  return answer.parse(json);
}
