import type { DeathCause } from "@builazoo/shared/rules/animals/animal";
import type { Destination } from "@builazoo/shared/rules/market/deliveries";
import { and, eq, inArray, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { parameter, parameters, prepared } from "../db/prepared.ts";
import { animals, handOvers } from "../db/schema.ts";
import { announceChange } from "../world/change-feed.ts";
import { recordFirstBirths } from "./studbook/first-breeders.ts";

/** The zoo on whose behalf a transaction acts, and the world tick at which it does. */
export interface Actor {
  readonly zooId: string;
  readonly tick: number;
}

type Holder = Pick<typeof animals.$inferSelect, "zooId" | "whereabouts">;

export type Birth = Pick<
  typeof animals.$inferInsert,
  "id" | "name" | "type" | "rarity" | "colorId" | "bornTick" | "parentAId" | "parentBId"
>;

export async function registerAnimals(tx: Sql, zooId: string, births: readonly Birth[]): Promise<void> {
  if (births.length === 0) return;
  await tx
    .insert(animals)
    .values(births.map((birth) => ({ ...birth, zooId, whereabouts: "zoo" as const, birthZooId: zooId })));
  const bred = births.filter(({ parentAId }) => parentAId).map(({ id }) => id);
  if (bred.length > 0) await recordFirstBirths(tx, bred);
}

/** Of an animal that leaves its zoo's grounds. */
export const NO_TERMS = { isForTrade: true, studFee: null };

/** Where an animal goes within its zoo's hands, or how it leaves them. */
type Move = Pick<typeof animals.$inferInsert, "whereabouts" | "escrowId" | "endedTick" | "deathCause">;

const movedAnimal = prepared("move_animal", (tx) =>
  tx
    .update(animals)
    .set({
      ...parameters("whereabouts", "escrowId", "endedTick", "deathCause"),
      ...NO_TERMS,
      dealId: null,
      endedAt: sql`case when ${parameter("endedTick")}::bigint is not null then now() end`,
    })
    .where(
      and(
        eq(animals.id, parameter("animalId")),
        eq(animals.zooId, parameter("zooId")),
        eq(animals.whereabouts, parameter("from")),
      ),
    ),
);

/** Every change of holder names the holder it expects, so a mistake fails the commit instead of copying an animal. */
export async function changeHolder(tx: Sql, animalId: string, from: Holder, to: Move): Promise<void> {
  const move = { escrowId: null, endedTick: null, deathCause: null, ...to };
  const { rowCount } = await movedAnimal(tx).execute({ ...move, animalId, zooId: from.zooId, from: from.whereabouts });
  if (rowCount !== 1) throw new Error(`Animal ${animalId} is not "${from.whereabouts}" with zoo ${from.zooId}`);
}

const deliveredHandOver = prepared("deliver_hand_over", (tx) =>
  tx
    .update(handOvers)
    .set({ deliveredAt: sql`now()` })
    .where(and(eq(handOvers.animalId, parameter("animalId")), eq(handOvers.dealId, parameter("dealId")))),
);

/** Off the truck: onto the zoo's grounds, or out of the game. */
export async function recordDelivery(
  tx: Sql,
  { zooId, tick }: Actor,
  animalId: string,
  dealId: string,
  whereabouts: "zoo" | Destination["kind"],
): Promise<void> {
  const endedTick = whereabouts === "zoo" ? null : tick;
  await changeHolder(tx, animalId, { zooId, whereabouts: "truck" }, { whereabouts, endedTick });
  await deliveredHandOver(tx).execute({ animalId, dealId });
  await announceChange(tx, zooId);
}

/** Out of escrow, and back on its seller's grounds. */
export function recordReturn(tx: Sql, { zooId }: Actor, animalId: string): Promise<void> {
  return changeHolder(tx, animalId, { zooId, whereabouts: "listed" }, { whereabouts: "zoo" });
}

/** A death when it has a cause, or else a release. */
export async function recordEnd(tx: Sql, actor: Actor, animalId: string, deathCause?: DeathCause): Promise<void> {
  await changeHolder(
    tx,
    animalId,
    { zooId: actor.zooId, whereabouts: "zoo" },
    { whereabouts: deathCause ? "dead" : "released", deathCause, endedTick: actor.tick },
  );
}

export async function readBirthDates(db: Sql, animalIds: readonly string[]): Promise<Map<string, Date>> {
  const rows = await db
    .select({ id: animals.id, bornAt: animals.bornAt })
    .from(animals)
    .where(inArray(animals.id, [...animalIds]));
  return new Map(rows.map(({ id, bornAt }) => [id, bornAt]));
}
