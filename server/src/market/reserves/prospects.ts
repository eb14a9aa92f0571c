import { SPECIES } from "@builazoo/shared/catalog/species";
import { RESERVES } from "@builazoo/shared/economy";
import type { Prospects, Yield } from "@builazoo/shared/protocol/reserves";
import type { Animal } from "@builazoo/shared/rules/animals/animal";
import { isKinTo, lineOf } from "@builazoo/shared/rules/animals/breeding";
import { closureFor, renownFrom } from "@builazoo/shared/rules/market/reserves";
import { and, arrayOverlaps, eq, sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../../db/database.ts";
import type { Trader } from "../deals/kind.ts";
import type { Reserve } from "./opening.ts";
import { reserveResidents } from "./table.ts";

/** What a reserve would make of each of these animals, if it were the zoo's next. What is shown is what is granted. */
export async function readProspects(
  db: Sql,
  reserve: Reserve,
  { zooId, isBot, tick }: Pick<Trader, "zooId" | "isBot" | "tick">,
  animals: readonly Animal[],
): Promise<Prospects> {
  const { brought } = onlyRow(
    await db
      .select({ brought: sql<number>`coalesce(sum(${reserveResidents.points}), 0)::int` })
      .from(reserveResidents)
      .where(and(eq(reserveResidents.week, reserve.week), eq(reserveResidents.zooId, zooId))),
  );
  const yieldOf = (points: number): Yield => ({ points, renown: renownFrom(brought, points) });
  const [newBlood, kin] = [yieldOf(RESERVES.points.newBlood), yieldOf(RESERVES.points.kin)];
  const natives = animals.filter(({ type }) => SPECIES[type].nativeBiome === reserve.biome);
  const kinIds = natives.length > 0 ? await readKinIds(db, reserve, natives) : [];
  return {
    closure: closureFor(reserve, { points: brought, isBot }, tick) ?? null,
    new_blood: newBlood,
    kin,
    animals: natives.map((animal) => ({ animal_id: animal.id, ...(isKinTo(kinIds, animal) ? kin : newBlood) })),
  };
}

/** The lines of those residents that are kin to any of these animals. */
async function readKinIds(db: Sql, { week }: Reserve, animals: readonly Animal[]): Promise<string[]> {
  const { kinIds } = reserveResidents;
  const rows = await db
    .select({ kinIds })
    .from(reserveResidents)
    .where(and(eq(reserveResidents.week, week), arrayOverlaps(kinIds, animals.flatMap(lineOf))));
  return rows.flatMap((row) => row.kinIds);
}
