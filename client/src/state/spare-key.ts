import { SpareKey } from "@builazoo/shared/protocol/accounts";
import { z } from "zod";
import { stored } from "../browser/stored.ts";

const UnkeptKey = SpareKey.extend({ occasion: z.enum(["account.secured", "account.renewed", "recovery.done"]) });
export type UnkeptKey = z.infer<typeof UnkeptKey>;

/** A recovery code that the player has yet to say is kept. The server gives it only once, so it outlasts a reload. */
export const unkeptKey = stored("builazoo.unkept-key", UnkeptKey, "sessionStorage");

/** The code takes the whole screen, even if the form that asked for it was closed meanwhile. */
export function showSpareKey({ login, recovery_code }: SpareKey, occasion: UnkeptKey["occasion"]): void {
  unkeptKey.set({ login, recovery_code, occasion });
}
