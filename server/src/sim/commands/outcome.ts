import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { NoticeSelection } from "@builazoo/shared/protocol/notices";
import type { Refusal } from "@builazoo/shared/protocol/refusals";
import type { Acceptance } from "@builazoo/shared/protocol/replies";
import type { Animal } from "@builazoo/shared/rules/animals/animal";
import type { Wanted } from "@builazoo/shared/rules/market/wanted";
import type { Delivery, Listing } from "../zoo.ts";

type OfferRequest =
  | { readonly type: "list"; readonly listing: Listing }
  | { readonly type: "reprice"; readonly offerId: string; readonly price: number }
  | { readonly type: "cancel"; readonly offerId: string }
  | { readonly type: "hold"; readonly offerId: string }
  | { readonly type: "release" }
  | { readonly type: "buy"; readonly offerId: string; readonly price: number };

type WantedRequest =
  | { readonly type: "want"; readonly wanted: Wanted }
  | { readonly type: "unwant"; readonly wantedId: string }
  | { readonly type: "fill"; readonly wantedId: string; readonly dealId: string; readonly animal: Animal };

/** What a command needs of a kind of deal. If the market refuses, the whole command is dropped. */
export type MarketRequest =
  | ({ readonly kind: "offer" } & OfferRequest)
  | ({ readonly kind: "wanted" } & WantedRequest)
  | { readonly kind: "contract"; readonly type: "deliver"; readonly delivery: Delivery }
  | { readonly kind: "reserve"; readonly type: "send"; readonly dealId: string; readonly animal: Animal };

export interface Accepted {
  readonly ok: true;
  readonly events: readonly ZooEvent[];
  readonly answer?: Omit<Acceptance, "ok">;
  readonly request?: MarketRequest;
  readonly read?: NoticeSelection;
}

export type Outcome = Accepted | Refusal;

export function accept(...events: ZooEvent[]): Accepted {
  return { ok: true, events };
}
