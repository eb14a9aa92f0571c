import { sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../db/database.ts";

// The middle of the map is shared out in advance, two sites for bots to one for a player,
// so that the first players open among neighbours rather than on the rim.
const CENTRAL = { players: 15, bots: 30 };

export async function nextSite(tx: Sql): Promise<number> {
  const next = await tx.execute<{ settler: number }>(sql`select nextval('settler_numbers')::int as settler`);
  const { settler } = onlyRow(next.rows);
  return settler < CENTRAL.players ? settler * 3 : settler + CENTRAL.bots;
}

export async function siteOfBot(tx: Sql, botNumber: number): Promise<number> {
  return botNumber < CENTRAL.bots ? botNumber + Math.floor(botNumber / 2) + 1 : nextSite(tx);
}
