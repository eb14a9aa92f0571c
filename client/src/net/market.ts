import type { SpeciesId } from "@builazoo/shared/catalog/species";
import { type Address, Addresses, AnimalRecord, Census, PublicZooJson } from "@builazoo/shared/protocol/answers";
import {
  OwnAllowance,
  QuotedOffer,
  QuotedOfferPage,
  type QuotedWanted,
  QuotedWantedPage,
  SpeciesPrices,
} from "@builazoo/shared/protocol/market";
import { type Notice, NoticePage, type Topic } from "@builazoo/shared/protocol/notices";
import type { OffersQuery } from "@builazoo/shared/protocol/queries";
import { ask, type Credentials } from "./api.ts";

// What the market's screens and the news look up. None of it is synced, so each is as of its answer.

const PAGE_SIZE = 20;

export type Search = Omit<OffersQuery, "limit" | "cursor">;

export interface Page<Item> {
  readonly items: readonly Item[];
  /** The cursor of the next page, or null on the last. */
  readonly next: string | null;
}

export async function fetchOffers(
  credentials: Credentials,
  search: Search,
  cursor?: string,
): Promise<Page<QuotedOffer>> {
  const query = queryOf({ ...search, limit: PAGE_SIZE, cursor });
  const { offers, next } = await ask(credentials, `/api/offers?${query}`, QuotedOfferPage);
  return { items: offers, next };
}

/** Newest first. A page is larger than any stall. */
export async function fetchStall(credentials: Credentials, zooId: string): Promise<readonly QuotedOffer[]> {
  return (await fetchOffers(credentials, { zoo_id: zooId, sort: "newest" })).items;
}

export function fetchOffer(credentials: Credentials, offerId: string): Promise<QuotedOffer> {
  return ask(credentials, `/api/offers/${offerId}`, QuotedOffer);
}

export async function fetchWanted(
  credentials: Credentials,
  species: SpeciesId | undefined,
  cursor?: string,
): Promise<Page<QuotedWanted>> {
  const query = queryOf({ species, limit: PAGE_SIZE, cursor });
  const { wanted, next } = await ask(credentials, `/api/wanted?${query}`, QuotedWantedPage);
  return { items: wanted, next };
}

export async function fetchNotices(
  credentials: Credentials,
  topic: Topic | undefined,
  cursor?: string,
): Promise<Page<Notice>> {
  const query = queryOf({ topic, limit: PAGE_SIZE, cursor });
  const { notices, next } = await ask(credentials, `/api/notices?${query}`, NoticePage);
  return { items: notices, next };
}

export function fetchPrices(credentials: Credentials, species: SpeciesId): Promise<SpeciesPrices> {
  return ask(credentials, `/api/prices/${species}`, SpeciesPrices);
}

/** Leaves out the offer that is being repriced, if any. */
export function fetchAllowance(credentials: Credentials, offerId?: string): Promise<OwnAllowance> {
  return ask(credentials, `/api/allowance?${queryOf({ offer_id: offerId })}`, OwnAllowance);
}

export function fetchCensus(credentials: Credentials): Promise<Census> {
  return ask(credentials, "/api/census", Census);
}

export function fetchRecord(credentials: Credentials, animalId: string): Promise<AnimalRecord> {
  return ask(credentials, `/api/animals/${animalId}`, AnimalRecord);
}

export function fetchPublicZoo(credentials: Credentials, zooId: string): Promise<PublicZooJson> {
  return ask(credentials, `/api/zoos/${zooId}`, PublicZooJson);
}

export async function findZoos(credentials: Credentials, name: string): Promise<Address[]> {
  return (await ask(credentials, `/api/zoos?${queryOf({ name })}`, Addresses)).zoos;
}

export function queryOf(fields: Readonly<Record<string, string | number | boolean | undefined>>): URLSearchParams {
  return new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  );
}
