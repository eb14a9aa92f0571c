import type { Phrase } from "@builazoo/shared/catalog/phrases";
import { Friends, GuestBook, Headlines } from "@builazoo/shared/protocol/friends";
import { Done } from "@builazoo/shared/protocol/requests";
import { ask, type Credentials, post } from "./api.ts";

export function fetchFriends(credentials: Credentials): Promise<Friends> {
  return ask(credentials, "/api/friends", Friends);
}

export function setTie(
  credentials: Credentials,
  zooId: string,
  tie: "follow" | "block",
  isOn: boolean,
): Promise<Friends> {
  return ask(credentials, `/api/zoos/${zooId}/${tie}`, Friends, { method: isOn ? "PUT" : "DELETE" });
}

export function fetchGuestBook(credentials: Credentials, zooId: string): Promise<GuestBook> {
  return ask(credentials, `/api/zoos/${zooId}/guest-book`, GuestBook);
}

export function signGuestBook(credentials: Credentials, zooId: string, phrase: Phrase): Promise<GuestBook> {
  return ask(credentials, `/api/zoos/${zooId}/guest-book`, GuestBook, post({ phrase }));
}

export function reportName(credentials: Credentials, zooId: string): Promise<unknown> {
  return ask(credentials, `/api/zoos/${zooId}/report`, Done, { method: "PUT" });
}

export function fetchHeadlines(credentials: Credentials): Promise<Headlines> {
  return ask(credentials, "/api/headlines", Headlines);
}
