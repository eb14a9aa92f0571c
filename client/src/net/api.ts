import { GAME_ADDRESS_HEADER } from "@builazoo/shared/protocol/accounts";
import { ContractPrices } from "@builazoo/shared/protocol/contracts";
import { Leaderboards } from "@builazoo/shared/protocol/leaderboards";
import { Refusal, RefusalError } from "@builazoo/shared/protocol/refusals";
import { Guest, type GuestRequest, Seat, type SeatRequest } from "@builazoo/shared/protocol/requests";
import type { z } from "zod";

/** Longer than the wait for a zoo whose last server died holding it. */
export const ANSWER_TIMEOUT_MS = 15_000;

export interface Credentials {
  /** The game's address, such as `https://zoo.example` or `https://example.org/zoo`. */
  readonly origin: string;
  readonly token: string;
}

export function signUp(origin: string, request: GuestRequest): Promise<Guest> {
  return ask({ origin }, "/api/guests", Guest, post(request));
}

export function reserveSeat(credentials: Credentials, request: SeatRequest): Promise<Seat> {
  return ask(credentials, "/api/seats", Seat, post(request));
}

export function fetchLeaderboards(credentials: Credentials): Promise<Leaderboards> {
  return ask(credentials, "/api/leaderboards", Leaderboards);
}

export function fetchContractPrices(credentials: Credentials): Promise<ContractPrices> {
  return ask(credentials, "/api/contracts/prices", ContractPrices);
}

export function post(body: object): RequestInit {
  return { method: "POST", body: JSON.stringify(body) };
}

/** It throws a `RefusalError` when the server says no, and any other error when it says nothing that makes sense. */
export async function ask<Answer>(
  { origin, token }: { readonly origin: string; readonly token?: string },
  path: string,
  answer: z.ZodType<Answer>,
  request?: RequestInit,
): Promise<Answer> {
  const response = await fetch(origin + path, {
    headers: {
      "Content-Type": "application/json",
      [GAME_ADDRESS_HEADER]: origin,
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS),
    ...request,
  });
  const json: unknown = await response.json();
  if (!response.ok) throw new RefusalError(Refusal.parse(json));
  return answer.parse(json);
}
