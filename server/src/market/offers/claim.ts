import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import { eq, sql } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { parameter, prepared } from "../../db/prepared.ts";
import { escrows, zoos } from "../../db/schema.ts";
import { versionOf } from "../deals/deal.ts";
import { offers } from "./table.ts";

/** Below zero while a hold lasts. One that ends far ahead was taken before the system's time was set back, and is void. */
export const SECONDS_SINCE_HOLD = sql<
  number | null
>`case when ${offers.heldUntil} < clock_timestamp() + interval '5 minutes'
  then extract(epoch from clock_timestamp() - ${offers.heldUntil})::float8 end`;

const offerToClaim = prepared("offer_to_claim", (db) =>
  db
    .select({
      version: versionOf(offers),
      status: offers.status,
      price: offers.price,
      reservedFor: offers.reservedFor,
      favour: offers.favour,
      heldBy: offers.heldBy,
      secondsSinceHold: SECONDS_SINCE_HOLD,
      animal: escrows.animal,
      seller: { zooId: zoos.id, isBot: zoos.isBot, x: zoos.x, y: zoos.y },
    })
    .from(offers)
    .innerJoin(escrows, eq(escrows.id, offers.id))
    .innerJoin(zoos, eq(zoos.id, offers.sellerZooId))
    .where(eq(offers.id, parameter("offerId"))),
);

export type Claimable = Awaited<ReturnType<ReturnType<typeof offerToClaim>["execute"]>>[number] & { readonly ok: true };

/** The offer, if this zoo may hold it or buy it now. Nothing but a change to the offer's own row can take that right away. */
export async function findClaimable(db: Sql, zooId: string, offerId: string): Promise<Claimable | Refusal> {
  const [offer] = await offerToClaim(db).execute({ offerId });
  if (!offer) return refuse("unknown_offer");
  if (offer.status !== "open") return refuse("offer_gone");
  if (offer.reservedFor !== null && offer.reservedFor !== zooId) return refuse("offer_reserved");
  if (offer.heldBy !== zooId && (offer.secondsSinceHold ?? 0) < 0) return refuse("offer_held");
  return { ok: true, ...offer };
}
