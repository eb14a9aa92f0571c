import { Animal } from "@builazoo/shared/rules/animals/animal";
import { and, asc, eq, isNotNull, isNull, not } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { prepared } from "../db/prepared.ts";
import { animals, bots, escrows, zoos } from "../db/schema.ts";
import { auctions, IS_OPEN as IS_OPEN_AUCTION } from "../market/auctions/table.ts";
import { IS_OPEN, type ProposalRow, proposals } from "../market/proposals/table.ts";
import { type Living, readLiving } from "../market/studbook/living.ts";
import { earlierSalesOf, type Ware } from "./market-queries.ts";

// The proposals, the auctions and the studs that bots look at.

const MOST_READ = { proposals: 300, auctions: 100, studs: 40 };

export interface SeenProposal extends ProposalRow {
  /** Undefined if it gives only coins. */
  readonly ware: Ware | undefined;
}

export interface SeenAuction extends Omit<Ware, "seller"> {
  readonly id: string;
  /** Undefined for the society's. */
  readonly seller: Ware["seller"] | undefined;
  readonly price: number;
  readonly leaderZooId: string | null;
}

const WARE = { animal: escrows.animal, earlierSales: earlierSalesOf(escrows.animalId) };

const proposalsToBots = prepared("proposals_to_bots", (db) =>
  db
    .select({ proposal: proposals, ...WARE })
    .from(proposals)
    .innerJoin(bots, eq(bots.zooId, proposals.toZooId))
    .innerJoin(escrows, eq(escrows.id, proposals.id))
    .where(IS_OPEN)
    .orderBy(asc(proposals.rank))
    .limit(MOST_READ.proposals),
);

/** Oldest first. Only players send any that is not an answer. */
export async function readProposalsToBots(db: Sql): Promise<SeenProposal[]> {
  return (await proposalsToBots(db).execute()).map(({ proposal, animal, earlierSales }) => {
    const seller = { id: proposal.fromZooId, isBot: false };
    return { ...proposal, ware: animal ? { animal: Animal.parse(animal), earlierSales, seller } : undefined };
  });
}

/** The oldest first. */
export async function readAuctions(db: Sql): Promise<SeenAuction[]> {
  const { id, price, leaderZooId } = auctions;
  const rows = await db
    .select({ id, price, leaderZooId, ...WARE, seller: { id: zoos.id, isBot: zoos.isBot } })
    .from(auctions)
    .innerJoin(escrows, eq(escrows.id, auctions.id))
    .leftJoin(zoos, eq(zoos.id, auctions.sellerZooId))
    .where(IS_OPEN_AUCTION)
    .orderBy(asc(auctions.rank))
    .limit(MOST_READ.auctions);
  return rows.map((row) => ({ ...row, animal: Animal.parse(row.animal), seller: row.seller ?? undefined }));
}

export function readPlayersStuds(db: Sql): Promise<Living[]> {
  return readLiving(
    db,
    and(isNotNull(animals.studFee), isNull(animals.studForZooId), not(zoos.isBot)),
    MOST_READ.studs,
  );
}
