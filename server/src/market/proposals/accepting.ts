import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import { Animal, stageOf } from "@builazoo/shared/rules/animals/animal";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { unfitnessOf } from "@builazoo/shared/rules/market/deliveries";
import { tripTicks } from "@builazoo/shared/rules/market/trade";
import { and, eq } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { escrows, zoos } from "../../db/schema.ts";
import { isFull } from "../../sim/animals/capacity.ts";
import { takeOffGrounds } from "../../sim/animals/placement.ts";
import { findSaleable } from "../../sim/commands/guards.ts";
import { isTruckFull, refuseUnfit } from "../../sim/deliveries/deliveries.ts";
import { canAfford } from "../../sim/owner/purse.ts";
import type { Zoo } from "../../sim/zoo.ts";
import { type Deal, type HandOver, versionOf } from "../deals/deal.ts";
import type { Granted, RequestOf, Trader } from "../deals/kind.ts";
import { proceedsOf, termsOfPayment } from "../deals/sale.ts";
import { messageOf } from "../letters/letter.ts";
import { judgeGift } from "../probation/gifts.ts";
import { PROPOSAL_ACCEPTED } from "./letters.ts";
import { IS_OPEN, type ProposalRow, proposals } from "./table.ts";

/** The two sides, as the sender names them. */
interface Animals {
  readonly given: Animal | undefined;
  readonly taken: Animal | undefined;
}

type Sender = Point & { readonly zooId: string; readonly isBot: boolean };

export async function acceptProposal(
  tx: Sql,
  recipient: Trader,
  { proposalId, phrase }: RequestOf<"proposal", "accept">,
): Promise<Granted | Refusal> {
  // This locks the row, so the version read below stands.
  const [proposal] = await tx
    .update(proposals)
    .set({ answer: phrase ?? null })
    .where(and(eq(proposals.id, proposalId), eq(proposals.toZooId, recipient.zooId), IS_OPEN))
    .returning();
  const found = proposal && (await readSide(tx, proposal));
  if (!proposal || !found) return refuse("proposal_gone");
  const { sender, version } = found;
  const given = found.animal ? Animal.parse(found.animal) : undefined;

  const handed = handOverAsked(recipient.zoo, proposal);
  if (!handed.ok) return handed;
  const { taken } = handed;
  if (given && isTruckFull(recipient.zoo)) return refuse("truck_full");
  if (given && isFull(recipient.zoo)) return refuse("zoo_full");
  if (!canAfford(recipient.zoo, proposal.takeCoins)) return refuse("not_enough_coins");
  const gift = await judgeGift(tx, recipient, sender, {
    given: { coins: proposal.takeCoins, animal: taken },
    received: { coins: proposal.giveCoins, animal: given },
  });
  if (!gift.ok) return gift;
  const pledge = { fromZooId: sender.zooId, toZooId: recipient.zooId, coins: proposal.favour };
  const { deal, ...granted } = exchange(recipient, sender, proposal, { given, taken });
  const claim = { escrowId: proposal.id, table: proposals, version, status: "accepted" };
  return { ...granted, deal: { ...deal, claim, favour: gift.favour ?? (pledge.coins > 0 ? pledge : undefined) } };
}

/** The sender's side. Undefined if the sender has been banned. */
async function readSide(
  tx: Sql,
  { id }: ProposalRow,
): Promise<{ sender: Sender; animal: unknown; version: string } | undefined> {
  const [side] = await tx
    .select({
      sender: { zooId: zoos.id, isBot: zoos.isBot, x: zoos.x, y: zoos.y },
      animal: escrows.animal,
      version: versionOf(proposals),
    })
    .from(proposals)
    .innerJoin(escrows, eq(escrows.id, proposals.id))
    .innerJoin(zoos, and(eq(zoos.id, proposals.fromZooId), eq(zoos.status, "open")))
    .where(eq(proposals.id, id));
  return side;
}

/** The sender asked for it as it was then, so one that has fallen ill or weak since must be healed first. */
function handOverAsked(zoo: Zoo, { takeAnimalId }: ProposalRow): { ok: true; taken?: Animal } | Refusal {
  if (!takeAnimalId) return { ok: true };
  const found = findSaleable(zoo, takeAnimalId);
  if (!found.ok) return found;
  const unfitness = unfitnessOf({ ...found.animal, stage: stageOf(found.animal) });
  if (unfitness && unfitness !== "egg") return refuseUnfit(unfitness);
  return { ok: true, taken: takeOffGrounds(zoo, found.animal) };
}

/** Each truck fetches what its zoo gets. Whoever pays is the buyer; without coins, that is the recipient. */
function exchange(
  recipient: Trader,
  sender: Sender,
  { id, giveCoins, takeCoins, speed }: ProposalRow,
  { given, taken }: Animals,
): Granted & { readonly deal: Deal } {
  const { zoo, tick } = recipient;
  const ownDueTick = tick + tripTicks(zoo.position, sender, gradeOf(zoo.levels, "truck").speed);
  const sendersDueTick = tick + tripTicks(sender, zoo.position, speed);
  const handOvers: HandOver[] = [];
  if (given) {
    handOvers.push({ animal: given, fromZooId: sender.zooId, to: { zooId: zoo.id }, dueTick: ownDueTick });
    const seller = { x: sender.x, y: sender.y };
    zoo.trips.push({ offerId: id, animal: given, seller, departedAt: tick, dueAt: ownDueTick });
  }
  if (taken) handOvers.push({ animal: taken, fromZooId: zoo.id, to: { zooId: sender.zooId }, dueTick: sendersDueTick });

  const proceeds = proceedsOf(giveCoins);
  zoo.coins += proceeds - takeCoins;
  const parties =
    giveCoins > 0 ? { seller: recipient, buyer: sender, paidFromEscrowId: id } : { seller: sender, buyer: recipient };
  const trip = { animal: taken ?? null, seller: zoo.position, departed_at: tick, due_at: sendersDueTick };
  const ending = { deposit_id: id, returned_animal_id: null, proceeds: proceedsOf(takeCoins) };
  return {
    ok: true,
    answer: given ? { animal_id: given.id, due_tick: ownDueTick } : {},
    events: [{ type: "proposal_accepted", proposal_id: id, proceeds }],
    deal: {
      ...termsOfPayment({ id, tick, price: giveCoins + takeCoins, ...parties }),
      kind: "proposal",
      isPrivate: true,
      handOvers,
      letters: [{ zooId: sender.zooId, message: messageOf(PROPOSAL_ACCEPTED, { ...ending, ...trip }) }],
    },
  };
}
