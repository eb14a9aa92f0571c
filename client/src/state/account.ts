import { Guest } from "@builazoo/shared/protocol/requests";
import { batch, computed } from "@preact/signals";
import { z } from "zod";
import { stored } from "./stored.ts";

/** The zoo that this browser remembers. For a guest, it is the only way in. */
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
    account.clear();
    lastLogin.clear();
  });
}
