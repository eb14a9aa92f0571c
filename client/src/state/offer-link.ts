import { gameAddress } from "../browser/page-address.ts";

const PARAMETER = "offer";

export function linkTo(offerId: string): string {
  return `${gameAddress}/?${PARAMETER}=${offerId}`;
}

/** What the page's address gives as an offer's id, which may be anything. */
export function linkedOffer(): string | undefined {
  return new URLSearchParams(location.search).get(PARAMETER) ?? undefined;
}

/** So that a reload does not show the offer again. */
export function forgetLinkedOffer(): void {
  const address = new URL(location.href);
  address.searchParams.delete(PARAMETER);
  history.replaceState(null, "", address);
}
