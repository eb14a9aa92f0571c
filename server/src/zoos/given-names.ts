import { isDeepStrictEqual } from "node:util";
import { Animal } from "@builazoo/shared/rules/animal";
import { and, eq, sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../db/database.ts";
import { animals, notices, offers, trades, zoos } from "../db/schema.ts";
import { readLetters, sendLetter } from "../market/inbox.ts";
import type { Actor } from "../market/ownership.ts";
import { type GivenName, isPlayersOwn, spareNameOf, withoutNames } from "../sim/names.ts";

// A name reaches another zoo only by an offer: on the animal, or in its pedigree. So a deleted player's names are
// withdrawn along the same path. Each zoo clears its own rows, and writes to the zoos that its offers went to.

/** The names of the player's own making that have left the zoo: those on its offers that it did not buy with an animal. */
export async function namesSentOut(tx: Sql, zooId: string): Promise<GivenName[]> {
  const listed = await tx.select({ animal: offers.animal }).from(offers).where(eq(offers.sellerZooId, zooId));
  const bought = await tx
    .select({ animal: offers.animal })
    .from(offers)
    .innerJoin(trades, eq(trades.offerId, offers.id))
    .where(eq(trades.buyerZooId, zooId));
  const received = namesIn(bought);
  return [...namesIn(listed)].flatMap(([key, given]) => (isPlayersOwn(given.name) && !received.has(key) ? given : []));
}

/** Those that the zoo has been asked to withdraw, in letters that it has not read yet. */
export async function namesInLetters(tx: Sql, zooId: string): Promise<GivenName[]> {
  const letters = await readLetters(tx, zooId, Number.MAX_SAFE_INTEGER);
  return letters.flatMap(({ message }) => (message.type === "names_withdrawn" ? message.names : []));
}

function namesIn(rows: readonly { readonly animal: unknown }[]): Map<string, GivenName> {
  const named = rows.map((row) => Animal.parse(row.animal)).flatMap((animal) => [animal, ...animal.pedigree]);
  return new Map(named.map(({ id, name }) => [`${id} ${name}`, { animal_id: id, name }]));
}

/** Clears the names from a zoo's offers, notices and register, and passes them on. */
export async function withdrawFromRows(tx: Sql, actor: Actor, names: readonly GivenName[]): Promise<void> {
  const reached = await clearOffers(tx, actor.zooId, names);
  await clearNotices(tx, actor.zooId, names);
  for (const { animal_id: id, name } of names) {
    const isNamedSo = and(eq(animals.id, id), eq(animals.name, name), eq(animals.zooId, actor.zooId));
    await tx
      .update(animals)
      .set({ name: spareNameOf(id) })
      .where(isNamedSo);
  }
  for (const zooId of reached) await passOn(tx, { ...actor, zooId }, names);
}

/** Gives the zoos that bought those offers, or were told of them. */
async function clearOffers(tx: Sql, zooId: string, names: readonly GivenName[]): Promise<Set<string>> {
  const listed = await tx
    .select({ id: offers.id, animal: offers.animal, reservedFor: offers.reservedFor, buyer: trades.buyerZooId })
    .from(offers)
    .leftJoin(trades, eq(trades.offerId, offers.id))
    .where(eq(offers.sellerZooId, zooId))
    .orderBy(offers.id);
  const reached = new Set<string>();
  for (const { id, animal, reservedFor, buyer } of listed) {
    const cleared = withoutNames(animal, names);
    if (isDeepStrictEqual(cleared, animal)) continue;
    await tx.update(offers).set({ animal: cleared }).where(eq(offers.id, id));
    const other = buyer ?? reservedFor;
    if (other) reached.add(other);
  }
  return reached;
}

async function clearNotices(tx: Sql, zooId: string, names: readonly GivenName[]): Promise<void> {
  const isOwn = eq(notices.zooId, zooId);
  const animalIds = names.map(({ animal_id }) => animal_id);
  const about = await tx
    .select({ id: notices.id, event: notices.event })
    .from(notices)
    .where(and(isOwn, sql`${notices.event} ->> 'animal_id' = any(${sql.param(animalIds)})`));
  for (const { id, event } of about) {
    await tx
      .update(notices)
      .set({ event: withoutNames(event, names) })
      .where(and(isOwn, eq(notices.id, id)));
  }
}

/** A deleted zoo reads no letters, so its rows are cleared here. */
async function passOn(tx: Sql, addressee: Actor, names: readonly GivenName[]): Promise<void> {
  const { zooId, tick } = addressee;
  const { status } = onlyRow(await tx.select({ status: zoos.status }).from(zoos).where(eq(zoos.id, zooId)));
  if (status === "deleted") return withdrawFromRows(tx, addressee, names);
  await sendLetter(tx, zooId, tick, { type: "names_withdrawn", names: [...names] });
}
