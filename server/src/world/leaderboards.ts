import type { Board, BoardName, Leaderboards } from "@builazoo/shared/protocol/leaderboards";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { and, asc, desc, eq, gt } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { zoos } from "../db/schema.ts";

const PLACES_SHOWN = 10;

/** The best zoos as of their last commits, and where one zoo stands among them all. */
export async function readLeaderboards(db: Sql, zooId: string): Promise<Leaderboards> {
  return {
    attractiveness: await readBoard(db, "attractiveness", zooId),
    variants: await readBoard(db, "variants", zooId),
    births: await readBoard(db, "births", zooId),
  };
}

async function readBoard(db: Sql, board: BoardName, zooId: string): Promise<Board> {
  const score = zoos[board];
  const isOpen = eq(zoos.status, "open");
  const columns = { zoo_id: zoos.id, name: zoos.name, is_bot: zoos.isBot, score };
  const best = await db
    .select(columns)
    .from(zoos)
    .where(isOpen)
    .orderBy(desc(score), asc(zoos.createdAt))
    .limit(PLACES_SHOWN);
  const top = best.map((zoo) => ({ rank: 1 + best.findIndex((other) => other.score === zoo.score), ...zoo }));
  const shown = top.find(({ zoo_id }) => zoo_id === zooId);
  if (shown) return { top, own: shown };

  const [own] = await db.select(columns).from(zoos).where(eq(zoos.id, zooId));
  if (!own) throw new RefusalError(refuse("unknown_zoo"));
  return { top, own: { rank: 1 + (await db.$count(zoos, and(isOpen, gt(score, own.score)))), ...own } };
}
