import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Refusal } from "@builazoo/shared/protocol/refusals";
import type { Acceptance } from "@builazoo/shared/protocol/replies";
import type { Listing } from "../zoo.ts";

/** What a command needs of the market. If the market refuses, the whole command is dropped. */
export type MarketRequest =
  | { readonly type: "list"; readonly listing: Listing }
  | { readonly type: "cancel"; readonly offerId: string }
  | { readonly type: "buy"; readonly offerId: string; readonly price: number };

export interface Accepted {
  readonly ok: true;
  readonly events: readonly ZooEvent[];
  readonly answer?: Omit<Acceptance, "ok">;
  readonly request?: MarketRequest;
}

export type Outcome = Accepted | Refusal;

export function accept(...events: ZooEvent[]): Accepted {
  return { ok: true, events };
}
