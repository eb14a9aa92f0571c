import type { Phrase } from "@builazoo/shared/catalog/phrases";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { NoticeSelection } from "@builazoo/shared/protocol/notices";
import type { Stud } from "@builazoo/shared/protocol/office";
import type { Refusal } from "@builazoo/shared/protocol/refusals";
import type { Acceptance } from "@builazoo/shared/protocol/replies";
import type { Sign } from "@builazoo/shared/protocol/sign";
import type { Animal } from "@builazoo/shared/rules/animals/animal";
import type { Wanted } from "@builazoo/shared/rules/market/wanted";
import type { Delivery, Deposit, Listing, Resident } from "../zoo.ts";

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

export interface Proposal {
  readonly toZooId: string;
  /** What the sender gives. Its id is the proposal's. */
  readonly deposit: Deposit;
  readonly takeAnimalId: string | undefined;
  readonly takeCoins: number;
  readonly phrase: Phrase | undefined;
  readonly counteredId: string | undefined;
}

type ProposalRequest =
  | { readonly type: "propose"; readonly proposal: Proposal }
  | { readonly type: "accept"; readonly proposalId: string; readonly phrase: Phrase | undefined }
  | { readonly type: "decline"; readonly proposalId: string; readonly phrase: Phrase | undefined }
  | { readonly type: "withdraw"; readonly proposalId: string }
  | { readonly type: "allow"; readonly animalId: string; readonly allowed: boolean };

type StudRequest =
  | { readonly type: "offer"; readonly stud: Stud }
  | { readonly type: "withdraw"; readonly animalId: string }
  | { readonly type: "hire"; readonly studId: string; readonly mate: Resident; readonly fee: number };

type AuctionRequest =
  | { readonly type: "start"; readonly auctionId: string; readonly animal: Animal; readonly price: number }
  | { readonly type: "cancel"; readonly auctionId: string }
  | { readonly type: "bid"; readonly auctionId: string; readonly bidId: string; readonly coins: number };

/** What a command needs of a kind of deal. If the market refuses, the whole command is dropped. */
export type MarketRequest =
  | ({ readonly kind: "offer" } & OfferRequest)
  | ({ readonly kind: "wanted" } & WantedRequest)
  | ({ readonly kind: "proposal" } & ProposalRequest)
  | ({ readonly kind: "stud" } & StudRequest)
  | ({ readonly kind: "auction" } & AuctionRequest)
  | { readonly kind: "contract"; readonly type: "deliver"; readonly delivery: Delivery }
  | { readonly kind: "reserve"; readonly type: "send"; readonly dealId: string; readonly animal: Animal };

export interface Accepted {
  readonly ok: true;
  readonly events: readonly ZooEvent[];
  readonly answer?: Omit<Acceptance, "ok">;
  readonly request?: MarketRequest;
  /** Neither the command nor its request changes the zoo, so its commit need not store it. */
  readonly leavesZooAsItIs?: true;
  readonly read?: NoticeSelection;
  /** What to write in the zoo's row, which the map and the searches read. */
  readonly onTheMap?: { readonly name: string } | { readonly sign: Sign };
}

export type Outcome = Accepted | Refusal;

export function accept(...events: ZooEvent[]): Accepted {
  return { ok: true, events };
}
