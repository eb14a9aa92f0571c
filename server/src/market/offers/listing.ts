import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import { stageOf } from "@builazoo/shared/rules/animals/animal";
import { marketValue } from "@builazoo/shared/rules/animals/worth";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { and, eq, gt, sql } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { parameter, parameters, prepared } from "../../db/prepared.ts";
import { listingOf } from "../../sim/market/listings.ts";
import type { Listing } from "../../sim/zoo.ts";
import { announceChange } from "../../world/change-feed.ts";
import { findAddressee } from "../../world/ties.ts";
import { openEscrow } from "../deals/escrow.ts";
import type { Granted, RequestOf, Trader } from "../deals/kind.ts";
import { messageOf, sendLetter } from "../letters/letter.ts";
import { type Actor, recordReturn } from "../ownership.ts";
import { judgeAsk } from "../probation/making.ts";
import { tellWatchers } from "../studbook/watches.ts";
import { OFFER_RESERVED } from "./letters.ts";
import { offers } from "./table.ts";

// A seller's side of an offer. It competes with buyers and with expiry on the offer's row: whoever locks it first wins.

/** From one zoo to another. */
const RESERVATIONS_TOLD_A_DAY = 30;

const IS_OPEN_OFFER_OF_THE_SELLER = and(
  eq(offers.id, parameter("offerId")),
  eq(offers.sellerZooId, parameter("zooId")),
  sql`${offers.status} = 'open'`,
);

const newOffer = prepared("open_offer", (tx) =>
  tx.insert(offers).values({
    ...parameters("id", "sellerZooId", "reservedFor", "status", "price", "favour"),
    ...parameters("animalId", "species", "colorId", "rarity", "stage", "value"),
    ...parameters("listedTick", "pricedTick", "expiresTick"),
  }),
);

const repricedOffer = prepared("reprice_offer", (tx) =>
  tx
    .update(offers)
    .set(parameters("price", "favour", "pricedTick"))
    .where(IS_OPEN_OFFER_OF_THE_SELLER),
);

const withdrawnOffer = prepared("withdraw_offer", (tx) =>
  tx
    .update(offers)
    .set({ status: "cancelled", closedTick: parameter("tick"), closedAt: sql`now()` })
    .where(IS_OPEN_OFFER_OF_THE_SELLER)
    .returning({ animalId: offers.animalId }),
);

export function offerRow({ zooId, tick }: Actor, offer: Listing): typeof offers.$inferInsert {
  const { id, price, expiresAt, reservedFor, animal } = offer;
  return {
    id,
    price,
    reservedFor,
    sellerZooId: zooId,
    status: "open",
    animalId: animal.id,
    species: animal.type,
    colorId: animal.colorId,
    rarity: animal.rarity,
    stage: stageOf(animal),
    value: marketValue(animal),
    listedTick: tick,
    pricedTick: tick,
    expiresTick: expiresAt,
  };
}

export async function openOffer(
  tx: Sql,
  seller: Trader,
  { listing: offer }: RequestOf<"offer", "list">,
): Promise<Granted | Refusal> {
  const { id, animal, reservedFor } = offer;
  const addressee = reservedFor ? await findAddressee(tx, reservedFor, seller.zooId) : undefined;
  if (reservedFor && !addressee) return refuse("unknown_zoo", "There is no such zoo to reserve the offer for.");
  if (addressee?.hasBlockedSender) return refuse("not_welcome");
  const pledge = await judgeAsk(tx, seller, offer);
  if (!pledge.ok) return pledge;
  await openEscrow(tx, seller, { id, kind: "offer", animal, forZooId: reservedFor });
  await newOffer(tx).execute({ ...offerRow(seller, offer), favour: pledge.favour });
  if (reservedFor) await tellOfReservation(tx, seller, reservedFor, offer);
  else await tellWatchers(tx, seller, offer);
  await announceChange(tx, seller.zooId);
  return { ok: true };
}

/** Past the day's limit the offer stands untold, so that listing and withdrawing cannot bury another zoo's news. */
async function tellOfReservation(tx: Sql, seller: Actor, zooId: string, { id, price, animal }: Listing): Promise<void> {
  const isOfToday = and(eq(offers.reservedFor, zooId), gt(offers.listedTick, seller.tick - TICKS_PER_DAY));
  const reservations = await tx.$count(offers, and(isOfToday, eq(offers.sellerZooId, seller.zooId)));
  if (reservations > RESERVATIONS_TOLD_A_DAY) return;
  const subject = { animal_id: animal.id, name: animal.name, species: animal.type };
  await sendLetter(tx, zooId, seller.tick, messageOf(OFFER_RESERVED, { offer_id: id, price, ...subject }));
}

/** A hold does not bind the seller: its holder is then refused, free of charge. */
export async function repriceOffer(
  tx: Sql,
  seller: Trader,
  { offerId, price }: RequestOf<"offer", "reprice">,
): Promise<Granted | Refusal> {
  const pledge = await judgeAsk(tx, seller, listingOf(seller.zoo, offerId));
  if (!pledge.ok) return pledge;
  const { zooId, tick: pricedTick } = seller;
  const { rowCount } = await repricedOffer(tx).execute({ offerId, zooId, price, favour: pledge.favour, pricedTick });
  if (rowCount === 0) return refuse("offer_gone");
  await announceChange(tx, seller.zooId);
  return { ok: true };
}

export async function withdrawOffer(
  tx: Sql,
  seller: Actor,
  { offerId }: RequestOf<"offer", "cancel">,
): Promise<Granted | Refusal> {
  const [withdrawn] = await withdrawnOffer(tx).execute({ offerId, zooId: seller.zooId, tick: seller.tick });
  if (!withdrawn) return refuse("offer_gone");

  await recordReturn(tx, seller, withdrawn.animalId);
  await announceChange(tx, seller.zooId);
  return { ok: true };
}
