import { isDeepStrictEqual } from "node:util";
import { Animal } from "@builazoo/shared/rules/animals/animal";
import { and, eq, isNotNull, sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../../db/database.ts";
import { animals, escrows, handOvers, notices, zoos } from "../../db/schema.ts";
import { NAMES_WITHDRAWN } from "../../market/letters/general.ts";
import { fieldsIn, readLetters } from "../../market/letters/inbox.ts";
import { messageOf, sendLetter } from "../../market/letters/letter.ts";
import type { Actor } from "../../market/ownership.ts";
import { type GivenName, isPlayersOwn, spareNameOf, withoutNames } from "../../sim/animals/names.ts";

// A name reaches another zoo only through the market: on an animal, or in its pedigree. So a deleted player's names are
// withdrawn along the same path. Each zoo clears its own rows, and writes to the zoos that those went to.

/** The names of the player's own making that have left the zoo: those that it put up or sent, and had not received. */
export async function namesSentOut(tx: Sql, zooId: string): Promise<GivenName[]> {
  const sent = namesIn([...(await escrowsOf(tx, zooId)), ...(await handOversFrom(tx, zooId))]);
  const received = namesIn(
    await tx.select({ animal: handOvers.animal }).from(handOvers).where(eq(handOvers.toZooId, zooId)),
  );
  return [...sent].flatMap(([key, given]) => (isPlayersOwn(given.name) && !received.has(key) ? given : []));
}

/** Those that the zoo has been asked to withdraw, in letters that it has not read yet. */
export async function namesInLetters(tx: Sql, zooId: string): Promise<GivenName[]> {
  const letters = await readLetters(tx, zooId, Number.MAX_SAFE_INTEGER);
  return fieldsIn(letters, NAMES_WITHDRAWN).flatMap(({ names }) => names);
}

function namesIn(rows: readonly { readonly animal: unknown }[]): Map<string, GivenName> {
  const named = rows.map((row) => Animal.parse(row.animal)).flatMap((animal) => [animal, ...animal.pedigree]);
  return new Map(named.map(({ id, name }) => [`${id} ${name}`, { animal_id: id, name }]));
}

/** Clears the names from a zoo's escrows, hand-overs, notices and register, and passes them on. */
export async function withdrawFromRows(tx: Sql, actor: Actor, names: readonly GivenName[]): Promise<void> {
  const reached = await clearFrozenAnimals(tx, actor.zooId, names);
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

/** A frozen animal, the row that holds it, and the other zoo that has seen it, if any. */
interface Copy {
  readonly animal: unknown;
  readonly id: string;
  readonly otherZooId: string | null;
}

function escrowsOf(tx: Sql, zooId: string): Promise<Copy[]> {
  const { id, animal, forZooId: otherZooId } = escrows;
  return tx
    .select({ id, animal, otherZooId })
    .from(escrows)
    .where(and(eq(escrows.zooId, zooId), isNotNull(animal)));
}

function handOversFrom(tx: Sql, zooId: string): Promise<Copy[]> {
  const { dealId: id, animal, toZooId: otherZooId } = handOvers;
  return tx.select({ id, animal, otherZooId }).from(handOvers).where(eq(handOvers.fromZooId, zooId));
}

/** Gives the other zoos that have seen those names. */
async function clearFrozenAnimals(tx: Sql, zooId: string, names: readonly GivenName[]): Promise<Set<string>> {
  const cleared = (copies: readonly Copy[]): Copy[] =>
    copies.flatMap((copy) => {
      const animal = withoutNames(copy.animal, names);
      return isDeepStrictEqual(animal, copy.animal) ? [] : { ...copy, animal };
    });
  const [held, sent] = [cleared(await escrowsOf(tx, zooId)), cleared(await handOversFrom(tx, zooId))];
  for (const { id, animal } of held) await tx.update(escrows).set({ animal }).where(eq(escrows.id, id));
  for (const { id, animal } of sent) {
    const isThatRow = and(eq(handOvers.animalId, Animal.parse(animal).id), eq(handOvers.dealId, id));
    await tx.update(handOvers).set({ animal }).where(isThatRow);
  }
  return new Set([...held, ...sent].flatMap(({ otherZooId }) => otherZooId ?? []));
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
  await sendLetter(tx, zooId, tick, messageOf(NAMES_WITHDRAWN, { names: [...names] }));
}
