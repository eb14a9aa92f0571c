import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import { stageOf } from "@builazoo/shared/rules/animals/animal";
import { tripTicks } from "@builazoo/shared/rules/market/trade";
import { fulfils } from "@builazoo/shared/rules/market/wanted";
import { eq } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { zoos } from "../../db/schema.ts";
import { takeProceeds } from "../../sim/market/inputs.ts";
import { type Deal, versionOf } from "../deals/deal.ts";
import type { Granted, RequestOf, Trader } from "../deals/kind.ts";
import { proceedsOf, termsOfSale } from "../deals/sale.ts";
import { messageOf } from "../letters/letter.ts";
import { judgeTaking } from "../probation/taking.ts";
import { WANTED_FILLED } from "./letters.ts";
import { wantedOf } from "./posting.ts";
import { wanted } from "./table.ts";

export async function fillOrder(
  db: Sql,
  seller: Trader,
  { wantedId, dealId, animal }: RequestOf<"wanted", "fill">,
): Promise<Granted | Refusal> {
  const [found] = await db
    .select({
      order: wanted,
      version: versionOf(wanted),
      buyer: { zooId: zoos.id, isBot: zoos.isBot, x: zoos.x, y: zoos.y },
    })
    .from(wanted)
    .innerJoin(zoos, eq(zoos.id, wanted.buyerZooId))
    .where(eq(wanted.id, wantedId));
  if (found?.order.status !== "open") return refuse("wanted_gone");
  const { order, version, buyer } = found;
  const { price } = order;
  if (!fulfils(wantedOf(order), { ...animal, stage: stageOf(animal) })) return refuse("not_as_wanted");
  const judged = await judgeTaking(db, seller, { side: "seller", maker: buyer, pledged: order.favour, animal, price });
  if (!judged.ok) return judged;

  const { zoo, tick } = seller;
  const dueTick = tick + tripTicks(buyer, zoo.position, order.speed);
  const trip = { offer_id: dealId, animal, seller: zoo.position, departed_at: tick, due_at: dueTick };
  const deal: Deal = {
    ...termsOfSale({ id: dealId, tick, seller, buyer, animal, price, paidFromEscrowId: wantedId, dueTick }),
    kind: "wanted",
    claim: { escrowId: wantedId, table: wanted, version, status: "filled" },
    isPrivate: false,
    favour: judged.favour,
    letters: [{ zooId: buyer.zooId, message: messageOf(WANTED_FILLED, { wanted_id: wantedId, ...trip }) }],
  };
  return { ok: true, deal, events: [takeProceeds(zoo, dealId, animal, proceedsOf(price))] };
}
