import { gameAddress } from "../browser/page-address.ts";

/** What a link can lead to. Each is a parameter of the page's address. */
export type Linked = "offer" | "zoo" | "news";

export function linkTo(linked: Linked, id: string): string {
  return `${gameAddress}/?${linked}=${id}`;
}

export function isLinked(linked: Linked): boolean {
  return new URLSearchParams(location.search).has(linked);
}

/** Gives what the page's address has as an id, which may be anything, and takes it out so that a reload does not. */
export function takeLink(linked: Linked): string | undefined {
  const address = new URL(location.href);
  const id = address.searchParams.get(linked);
  if (id === null) return undefined;
  address.searchParams.delete(linked);
  history.replaceState(history.state, "", address);
  return id;
}
