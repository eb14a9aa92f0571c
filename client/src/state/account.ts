import type { Ending } from "@builazoo/shared/protocol/accounts";
import { Guest } from "@builazoo/shared/protocol/requests";
import { batch, computed, effect, signal } from "@preact/signals";
import { z } from "zod";
import { stored } from "../browser/stored.ts";

/** The zoo that this browser remembers. A cookie holds it too, in case this is erased. */
export const account = stored("builazoo.guest", Guest);

/** Apart from `account`, a change to which opens the game anew. */
const lastLogin = stored("builazoo.login", z.object({ zoo_id: z.string(), login: z.string() }));
const signedOut = stored("builazoo.signed-out", z.literal(true));

/** Of the remembered zoo, as last heard. A guest has none. */
export const login = computed((): string | undefined => {
  const last = lastLogin.current.value;
  return last?.zoo_id === account.current.value?.zoo_id ? last?.login : undefined;
});
export const hasSignedOut = signedOut.current;

/** Why this browser's last session has ended, as far as this page has heard. */
export const ending = signal<Ending>();
effect(() => {
  if (account.current.value) ending.value = undefined;
});

export function noteLogin(zooId: string, heard: string | null): void {
  if (zooId !== account.current.peek()?.zoo_id) return;
  if (heard === null) lastLogin.clear();
  else lastLogin.set({ zoo_id: zooId, login: heard });
}

export function enterZoo({ token, zoo_id }: Guest, itsLogin: string | null = null): void {
  batch(() => {
    account.set({ token, zoo_id });
    noteLogin(zoo_id, itsLogin);
    signedOut.clear();
  });
}

/** It keeps no login, since the next person at this browser may be someone else. */
export function leaveZoo(how: "signed_out" | "deleted"): void {
  batch(() => {
    if (how === "signed_out") signedOut.set(true);
    ending.value = how;
    account.clear();
    lastLogin.clear();
  });
}
