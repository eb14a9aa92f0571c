import type { Address } from "@builazoo/shared/protocol/answers";
import { type Limit, limitOnGift } from "@builazoo/shared/rules/market/favours";
import { and, desc, eq, or, type SQL, sql } from "drizzle-orm";
import type { Database, Sql } from "../../db/database.ts";
import { zoos } from "../../db/schema.ts";
import { ADDRESS, addressOf } from "../../world/addresses.ts";
import { hasBlocked } from "../../world/ties.ts";
import { readGoingPrices } from "../going-prices.ts";
import type { Actor } from "../ownership.ts";
import { readAllowances } from "../probation/allowances.ts";
import { bundlesOf } from "../probation/gifts.ts";
import { findLiving, type Living } from "../studbook/living.ts";
import { IS_OPEN, type ProposalRow, proposals } from "./table.ts";

/** A proposal as one of its two zoos sees it. */
export interface ShownProposal extends ProposalRow {
  readonly otherZoo: Address | null;
  readonly given: Living | undefined;
  readonly taken: Living | undefined;
}

/** Its open ones, sent and received, newest first. */
export function readOpenProposals(db: Sql, zooId: string): Promise<ShownProposal[]> {
  return readProposals(db, zooId, and(IS_OPEN, sql`not ${hasBlocked(zooId, proposals.fromZooId)}`));
}

/** Open or closed. */
export async function findProposal(db: Sql, zooId: string, proposalId: string): Promise<ShownProposal | undefined> {
  return (await readProposals(db, zooId, eq(proposals.id, proposalId)))[0];
}

async function readProposals(db: Sql, zooId: string, which: SQL | undefined): Promise<ShownProposal[]> {
  const otherZooId = sql`coalesce(nullif(${proposals.fromZooId}, ${zooId}), ${proposals.toZooId})`;
  const rows = await db
    .select({ proposal: proposals, other: ADDRESS })
    .from(proposals)
    .leftJoin(zoos, and(eq(zoos.id, otherZooId), eq(zoos.status, "open")))
    .where(and(or(eq(proposals.fromZooId, zooId), eq(proposals.toZooId, zooId)), which))
    .orderBy(desc(proposals.rank));
  const animalIds = rows.flatMap(({ proposal }) => [proposal.giveAnimalId ?? [], proposal.takeAnimalId ?? []].flat());
  const living = await findLiving(db, animalIds);
  return rows.map(({ proposal, other }) => ({
    ...proposal,
    otherZoo: other && addressOf(other),
    given: living.get(proposal.giveAnimalId ?? ""),
    taken: living.get(proposal.takeAnimalId ?? ""),
  }));
}

/** What probation would say if this zoo accepted each of them now. */
export async function quoteProposals(
  db: Database,
  { zooId, tick }: Actor,
  shown: readonly ShownProposal[],
): Promise<(proposal: ShownProposal) => Limit | undefined> {
  const prices = await readGoingPrices(db, tick);
  const allowanceOf = await readAllowances(db.sql, [zooId, ...shown.map(({ fromZooId }) => fromZooId)], tick);
  const { can_give, can_receive } = allowanceOf(zooId);
  return ({ status, fromZooId, otherZoo, favour, given, taken, giveCoins, takeCoins }) => {
    if (status !== "open" || fromZooId === zooId || otherZoo?.is_bot) return undefined;
    if (favour > can_receive) return { cap: "receiving", favour, room: can_receive };
    if (can_give === null) return undefined;
    const exchange = {
      given: { coins: takeCoins, animal: taken?.animal },
      received: { coins: giveCoins, animal: given?.animal },
    };
    return limitOnGift(...bundlesOf(exchange, prices), can_give, allowanceOf(fromZooId).can_receive);
  };
}
