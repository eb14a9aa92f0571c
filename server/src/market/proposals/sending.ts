import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import { PROPOSAL_LIMITS, PROPOSAL_TICKS } from "@builazoo/shared/rules/market/proposals";
import { TICKS_PER_REAL_DAY } from "@builazoo/shared/rules/time";
import { and, eq, gt } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { animals } from "../../db/schema.ts";
import { findAddressee } from "../../world/ties.ts";
import { openEscrow } from "../deals/escrow.ts";
import type { Granted, RequestOf, Trader } from "../deals/kind.ts";
import { messageOf, sendLetter } from "../letters/letter.ts";
import type { Actor } from "../ownership.ts";
import { judgeGift } from "../probation/gifts.ts";
import { findLiving } from "../studbook/living.ts";
import { sendBack } from "./closing.ts";
import { PROPOSAL_RECEIVED } from "./letters.ts";
import { IS_OPEN, proposals } from "./table.ts";

export async function openProposal(
  tx: Sql,
  sender: Trader,
  { proposal }: RequestOf<"proposal", "propose">,
): Promise<Granted | Refusal> {
  const { toZooId, deposit, takeAnimalId, takeCoins, phrase, counteredId } = proposal;
  const { id, coins } = deposit;
  const { zooId, tick } = sender;
  const recipient = await findAddressee(tx, toZooId, zooId);
  if (!recipient) return refuse("unknown_zoo");
  if (recipient.hasBlockedSender) return refuse("not_welcome");
  const tooMany = await refuseTooMany(tx, sender, toZooId);
  if (tooMany) return tooMany;

  const asked = takeAnimalId ? (await findLiving(tx, [takeAnimalId])).get(takeAnimalId) : undefined;
  if (takeAnimalId && asked?.zoo.id !== toZooId) return refuse("unknown_animal", "That zoo has no such animal.");
  if (asked && !asked.isForTrade) return refuse("not_for_trade");
  const animal = deposit.animal ?? undefined;
  const exchange = { given: { coins, animal }, received: { coins: takeCoins, animal: asked?.animal } };
  const gift = await judgeGift(tx, sender, { ...recipient, zooId: toZooId }, exchange);
  if (!gift.ok) return gift;

  const isCountered = (counteredId: string) =>
    and(eq(proposals.id, counteredId), eq(proposals.toZooId, zooId), eq(proposals.fromZooId, toZooId));
  const refunds = counteredId
    ? await sendBack(tx, tick, isCountered(counteredId), { ending: "countered", counterId: id })
    : [];
  if (counteredId && refunds.length === 0) return refuse("proposal_gone");

  const payment = await openEscrow(tx, sender, { id, kind: "proposal", coins, animal, forZooId: toZooId });
  await tx.insert(proposals).values({
    ...{ id, toZooId, takeAnimalId, takeCoins, phrase },
    fromZooId: zooId,
    giveAnimalId: animal?.id,
    giveCoins: coins,
    favour: gift.favour?.coins ?? 0,
    speed: gradeOf(sender.zoo.levels, "truck").speed,
    status: "open",
    sentTick: tick,
    expiresTick: tick + PROPOSAL_TICKS,
  });
  await sendLetter(tx, toZooId, tick, messageOf(PROPOSAL_RECEIVED, { proposal_id: id }));
  return { ok: true, transfers: [...refunds, payment] };
}

export async function allowTrade(
  tx: Sql,
  _owner: Actor,
  { animalId, allowed }: RequestOf<"proposal", "allow">,
): Promise<Granted> {
  await tx.update(animals).set({ isForTrade: allowed }).where(eq(animals.id, animalId));
  return { ok: true };
}

async function refuseTooMany(tx: Sql, { zooId, tick }: Actor, toZooId: string): Promise<Refusal | undefined> {
  const { sentToOne, sentToOneADay, received } = PROPOSAL_LIMITS;
  const isToIt = eq(proposals.toZooId, toZooId);
  const isBetween = and(isToIt, eq(proposals.fromZooId, zooId));
  if ((await tx.$count(proposals, and(isBetween, IS_OPEN))) >= sentToOne)
    return refuse("too_many_proposals", `A zoo has at most ${sentToOne} proposals out to any one zoo.`);
  if ((await tx.$count(proposals, and(isBetween, gt(proposals.sentTick, tick - TICKS_PER_REAL_DAY)))) >= sentToOneADay)
    return refuse("too_many_proposals", `A zoo sends at most ${sentToOneADay} proposals a day to any one zoo.`);
  if ((await tx.$count(proposals, and(isToIt, IS_OPEN))) >= received)
    return refuse("too_many_proposals", `That zoo has ${received} proposals waiting already.`);
  return undefined;
}
