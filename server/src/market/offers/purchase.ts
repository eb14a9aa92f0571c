import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import { Animal } from "@builazoo/shared/rules/animals/animal";
import { tripTicks } from "@builazoo/shared/rules/market/trade";
import type { Sql } from "../../db/database.ts";
import { sendTruck } from "../../sim/market/inputs.ts";
import type { Deal } from "../deals/deal.ts";
import type { Granted, RequestOf, Trader } from "../deals/kind.ts";
import { proceedsOf, termsOfSale } from "../deals/sale.ts";
import { messageOf } from "../letters/letter.ts";
import { judgeTaking } from "../probation/taking.ts";
import { findClaimable } from "./claim.ts";
import { OFFER_SOLD } from "./letters.ts";
import { offers } from "./table.ts";

/** At the price that the buyer saw. An offer is sold only once, so the deal goes by its id. */
export async function buyOffer(
  db: Sql,
  buyer: Trader,
  { offerId, price }: RequestOf<"offer", "buy">,
): Promise<Granted | Refusal> {
  const offer = await findClaimable(db, buyer.zooId, offerId);
  if (!offer.ok) return offer;
  if (offer.price !== price) return refuse("price_changed");

  const { zoo, tick } = buyer;
  const { seller } = offer;
  const animal = Animal.parse(offer.animal);
  const judged = await judgeTaking(db, buyer, { side: "buyer", maker: seller, pledged: offer.favour, animal, price });
  if (!judged.ok) return judged;
  const dueTick = tick + tripTicks(zoo.position, seller, gradeOf(zoo.levels, "truck").speed);
  const deal: Deal = {
    ...termsOfSale({ id: offerId, tick, seller, buyer, animal, price, dueTick }),
    kind: "offer",
    claim: { escrowId: offerId, table: offers, version: offer.version, status: "sold" },
    isPrivate: offer.reservedFor !== null,
    favour: judged.favour,
    letters: [
      { zooId: seller.zooId, message: messageOf(OFFER_SOLD, { offer_id: offerId, proceeds: proceedsOf(price) }) },
    ],
  };
  const trip = { offerId, animal, seller: { x: seller.x, y: seller.y }, departedAt: tick, dueAt: dueTick };
  return {
    ok: true,
    deal,
    events: [sendTruck(zoo, trip)],
    answer: { offer_id: offerId, animal_id: animal.id, due_tick: dueTick },
  };
}
