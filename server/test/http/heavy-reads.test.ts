import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { MOST_WAITING_TURNS } from "../../src/db/turns.ts";
import { outcomeOf, servedAccounts } from "../accounts/served-accounts.ts";
import { hasPostgres } from "../support/storage.ts";

describe.skipIf(!hasPostgres)("a flood of searches", () => {
  const { server, whileLocked } = servedAccounts();

  it("is refused before its zoo is read, and holds up nobody else's", async () => {
    const [flooder, bystander] = [await server.signUp(), await server.signUp()];
    // Only a reading of the zoo can tell that it has no such animal.
    const searchMates = (player) =>
      Promise.all(["studbook", "offers"].map((list) => outcomeOf(player.ask(`/api/${list}?mate_for=${randomUUID()}`))));

    const answers = await whileLocked("first_breeders", async () => {
      const asked = Array.from({ length: MOST_WAITING_TURNS + 2 }, () => outcomeOf(flooder.ask("/api/first-breeders")));
      expect(await Promise.race(asked)).toBe("too_frequent");
      expect(await searchMates(flooder)).toEqual(["too_frequent", "too_frequent"]);
      expect(await searchMates(bystander)).toEqual(["unknown_animal", "unknown_animal"]);
      expect(await outcomeOf(bystander.ask("/api/offers"))).toBe(200);
      return asked;
    });
    expect((await Promise.all(answers)).filter((outcome) => outcome === 200)).toHaveLength(MOST_WAITING_TURNS + 1);
    expect(await searchMates(flooder)).toEqual(["unknown_animal", "unknown_animal"]);
  });
});
