import type { Wanted } from "@builazoo/shared/rules/market/wanted";
import { readmit } from "../animals/placement.ts";
import type { Listing, Resident, Zoo } from "../zoo.ts";

// A zoo's own record of what it has on the market.

/** The newest that anyone can buy. */
export function onTheSign(zoo: Zoo): Listing | undefined {
  return zoo.offers.findLast(({ reservedFor }) => reservedFor === null);
}

export function listingOf(zoo: Zoo, offerId: string): Listing {
  const listing = zoo.offers.find(({ id }) => id === offerId);
  if (!listing) throw new Error(`Zoo ${zoo.id} has no offer ${offerId}`);
  return listing;
}

export function dropListing(zoo: Zoo, offerId: string): Listing {
  const listing = listingOf(zoo, offerId);
  zoo.offers = zoo.offers.filter((other) => other !== listing);
  return listing;
}

/** Brings an offer's animal back onto the grounds. */
export function takeBack(zoo: Zoo, offerId: string): Resident {
  const { animal, wasBarred } = dropListing(zoo, offerId);
  return readmit(zoo, animal, wasBarred);
}

export function dropWanted(zoo: Zoo, wantedId: string): Wanted {
  const wanted = zoo.wanted.find(({ id }) => id === wantedId);
  if (!wanted) throw new Error(`Zoo ${zoo.id} has no wanted order ${wantedId}`);
  zoo.wanted = zoo.wanted.filter((other) => other !== wanted);
  return wanted;
}
