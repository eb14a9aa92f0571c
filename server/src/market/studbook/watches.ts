import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { MOST_WATCHES, type Variant, type Watches } from "@builazoo/shared/protocol/studbook";
import { IDLE_TICKS, TICKS_PER_REAL_DAY } from "@builazoo/shared/rules/time";
import { and, eq, inArray, lte, ne, sql } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { parameter, prepared } from "../../db/prepared.ts";
import { watches } from "../../db/schema.ts";
import type { Listing } from "../../sim/zoo.ts";
import { hasBlocked } from "../../world/ties.ts";
import { messageOf, sendLetters } from "../letters/letter.ts";
import { VARIANT_LISTED } from "../offers/letters.ts";
import type { Actor } from "../ownership.ts";

/** A common variant is listed many times an hour, so a watcher hears of each variant this often at most. */
const WATCH_PAUSE_TICKS = TICKS_PER_REAL_DAY / 8;

export async function readWatches(db: Sql, zooId: string): Promise<Watches> {
  const { species, colorId } = watches;
  const own = db.select({ species, color_id: colorId }).from(watches).where(eq(watches.zooId, zooId));
  return { watches: await own.orderBy(species, colorId) };
}

/** The caller has locked the zoo. */
export async function watchVariant(tx: Sql, zooId: string, { species, color_id }: Variant): Promise<void> {
  await tx.insert(watches).values({ zooId, species, colorId: color_id }).onConflictDoNothing();
  if ((await tx.$count(watches, eq(watches.zooId, zooId))) > MOST_WATCHES)
    throw new RefusalError(refuse("list_full", `A zoo watches at most ${MOST_WATCHES} variants.`));
}

export async function unwatchVariant(db: Sql, zooId: string, { species, color_id }: Variant): Promise<void> {
  await db
    .delete(watches)
    .where(and(eq(watches.zooId, zooId), eq(watches.species, species), eq(watches.colorId, color_id)));
}

/** A watch that another seller has locked is being told of that seller's offer. */
const toldWatchers = prepared("tell_watchers", (tx) => {
  const isOfTheVariant = and(eq(watches.species, parameter("species")), eq(watches.colorId, parameter("colorId")));
  const [tick, sellerId] = [sql`${parameter("tick")}::bigint`, sql`${parameter("zooId")}::uuid`];
  const isPlaying = sql`(select seen_tick from zoos where id = watches.zoo_id) > ${tick} - ${IDLE_TICKS}`;
  const isWilling = sql`not ${hasBlocked(sql`watches.zoo_id`, sellerId)}`;
  const due = tx
    .select({ zooId: watches.zooId })
    .from(watches)
    .where(and(isOfTheVariant, lte(watches.quietUntilTick, tick), ne(watches.zooId, sellerId), isPlaying, isWilling))
    .for("no key update", { skipLocked: true });
  return tx
    .update(watches)
    .set({ quietUntilTick: sql`${tick} + ${WATCH_PAUSE_TICKS}` })
    .where(and(isOfTheVariant, inArray(watches.zooId, due)))
    .returning({ zooId: watches.zooId });
});

export async function tellWatchers(tx: Sql, { zooId, tick }: Actor, { id, price, animal }: Listing): Promise<void> {
  const { type: species, colorId } = animal;
  const watchers = await toldWatchers(tx).execute({ zooId, tick, species, colorId });
  const message = messageOf(VARIANT_LISTED, { offer_id: id, species, color_id: colorId, price });
  await sendLetters(
    tx,
    tick,
    watchers.map((watcher) => ({ ...watcher, message })),
  );
}
