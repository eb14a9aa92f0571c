import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { breederShareOf } from "@builazoo/shared/rules/market/contracts";
import { and, eq, ne } from "drizzle-orm";
import { z } from "zod";
import type { Sql } from "../../db/database.ts";
import { animals, zoos } from "../../db/schema.ts";
import { collectBreederShare } from "../../sim/deliveries/contracts.ts";
import { grantDelivery } from "../deals/delivery.ts";
import type { Granted, RequestOf, Trader } from "../deals/kind.ts";
import { Count, letterType, messageOf } from "../letters/letter.ts";

/** The share is posted when the letter is read, so none can reach the purse of a zoo that is deleted meanwhile. */
export const BREEDER_PAID = letterType(
  "breeder_paid",
  z.object({ species: z.enum(SPECIES_IDS), city: z.string(), coins: Count }),
  (zoo, share) => [collectBreederShare(zoo, share)],
);

export async function deliverToCity(
  db: Sql,
  seller: Trader,
  { delivery }: RequestOf<"contract", "deliver">,
): Promise<Granted> {
  const { zooId } = seller;
  const { dealId, animal, to, coins } = delivery;
  const breeders = await db
    .select({ zooId: zoos.id })
    .from(animals)
    .innerJoin(zoos, eq(zoos.id, animals.birthZooId))
    .where(and(eq(animals.id, animal.id), ne(zoos.id, zooId), ne(zoos.status, "deleted")));
  const message = messageOf(BREEDER_PAID, { species: animal.type, city: to.name, coins: breederShareOf(coins) });
  return grantDelivery(seller, delivery, {
    kind: "contract",
    transfers: [{ from: "cities", to: { zooId }, amount: coins, reason: "contracts", dealId }],
    letters: breeders.map((breeder) => ({ ...breeder, message })),
  });
}
