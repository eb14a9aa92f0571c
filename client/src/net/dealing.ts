import { AuctionJson, AuctionPage } from "@builazoo/shared/protocol/auctions";
import { ProposalJson, Proposals } from "@builazoo/shared/protocol/proposals";
import type { StudbookQuery } from "@builazoo/shared/protocol/queries";
import { FirstBreeders, StudbookEntry, StudbookPage, type Variant, Watches } from "@builazoo/shared/protocol/studbook";
import { ask, type Credentials } from "./api.ts";
import { type Page, queryOf } from "./market.ts";

// The studbook, proposals and auctions. None of it is synced, so each is as of its answer.

export type Lookup = Partial<Omit<StudbookQuery, "cursor">>;

export type Entry = StudbookEntry & { readonly id: string };

export async function fetchStudbook(credentials: Credentials, lookup: Lookup, cursor?: string): Promise<Page<Entry>> {
  const { animals, next } = await ask(credentials, `/api/studbook?${queryOf({ ...lookup, cursor })}`, StudbookPage);
  return { items: animals.map((entry) => ({ ...entry, id: entry.animal.id })), next };
}

export function fetchEntry(credentials: Credentials, animalId: string): Promise<StudbookEntry> {
  return ask(credentials, `/api/studbook/${animalId}`, StudbookEntry);
}

export function fetchFirstBreeders(credentials: Credentials): Promise<FirstBreeders> {
  return ask(credentials, "/api/first-breeders", FirstBreeders);
}

export function fetchWatches(credentials: Credentials): Promise<Watches> {
  return ask(credentials, "/api/watches", Watches);
}

export function setWatch(credentials: Credentials, { species, color_id }: Variant, isOn: boolean): Promise<Watches> {
  return ask(credentials, `/api/watches/${species}/${color_id}`, Watches, { method: isOn ? "PUT" : "DELETE" });
}

export async function fetchProposals(credentials: Credentials): Promise<ProposalJson[]> {
  return (await ask(credentials, "/api/proposals", Proposals)).proposals;
}

export function fetchProposal(credentials: Credentials, proposalId: string): Promise<ProposalJson> {
  return ask(credentials, `/api/proposals/${proposalId}`, ProposalJson);
}

export async function fetchAuctions(credentials: Credentials, cursor?: string): Promise<Page<AuctionJson>> {
  const { auctions, next } = await ask(credentials, `/api/auctions?${queryOf({ limit: 20, cursor })}`, AuctionPage);
  return { items: auctions, next };
}

export function fetchAuction(credentials: Credentials, auctionId: string): Promise<AuctionJson> {
  return ask(credentials, `/api/auctions/${auctionId}`, AuctionJson);
}
