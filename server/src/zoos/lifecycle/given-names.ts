import { isDeepStrictEqual } from "node:util";
import { Animal } from "@builazoo/shared/rules/animals/animal";
import { and, eq, isNotNull, or, sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../../db/database.ts";
import { animals, escrows, handOvers, inbox, notices, zoos } from "../../db/schema.ts";
import { outdateClaimsOn } from "../../market/kinds.ts";
import { NAMES_WITHDRAWN } from "../../market/letters/general.ts";
import { fieldsIn, readLetters } from "../../market/letters/inbox.ts";
import { messageOf, sendLetter } from "../../market/letters/letter.ts";
import type { Actor } from "../../market/ownership.ts";
import { matings } from "../../market/studs/table.ts";
import { type GivenName, isPlayersOwn, spareNameOf, withoutNames } from "../../sim/animals/names.ts";

// A name reaches another zoo only through the market: on an animal or a stud, or in its pedigree. So a deleted player's names are
// withdrawn along the same path. Each zoo clears its own rows, and writes to the zoos that those went to.

/** The names of the player's own making that have left the zoo: those that it was the first to bring to the market. */
export async function namesSentOut(tx: Sql, zooId: string): Promise<GivenName[]> {
  const moved = await tx
    .select({ tick: handOvers.tick, animal: handOvers.animal, isSent: sql<boolean>`${handOvers.fromZooId} = ${zooId}` })
    .from(handOvers)
    .where(or(eq(handOvers.fromZooId, zooId), eq(handOvers.toZooId, zooId)))
    .orderBy(handOvers.rank);
  const hired = await tx
    .select({ tick: matings.tick, animal: matings.stud, isSent: sql<boolean>`${matings.studZooId} = ${zooId}` })
    .from(matings)
    .where(or(eq(matings.studZooId, zooId), eq(matings.zooId, zooId)));
  const putUp = (await escrowsOf(tx, zooId)).map(({ animal }) => ({ animal, isSent: true }));

  const seen = new Set<string>();
  const given: GivenName[] = [];
  for (const { animal, isSent } of [...[...moved, ...hired].sort((a, b) => a.tick - b.tick), ...putUp]) {
    const parsed = Animal.parse(animal);
    for (const { id, name } of [parsed, ...parsed.pedigree]) {
      if (isSent && isPlayersOwn(name) && !seen.has(`${id} ${name}`)) given.push({ animal_id: id, name });
      seen.add(`${id} ${name}`);
    }
  }
  return given;
}

/** Those that the zoo has been asked to withdraw, in letters that it has not read yet. */
export async function namesInLetters(tx: Sql, zooId: string): Promise<GivenName[]> {
  const letters = await readLetters(tx, zooId, Number.MAX_SAFE_INTEGER);
  return fieldsIn(letters, NAMES_WITHDRAWN).flatMap(({ names }) => names);
}

/** For letters that reached a zoo just as it was being deleted. */
export async function withdrawForDeletedZoo(tx: Sql, actor: Actor): Promise<void> {
  await withdrawFromRows(tx, actor, await namesInLetters(tx, actor.zooId));
  await tx.delete(inbox).where(eq(inbox.zooId, actor.zooId));
}

/** Clears the names from a zoo's escrows, hand-overs, matings, notices and register, and passes them on. */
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

function matingsWithStudsOf(tx: Sql, zooId: string): Promise<Copy[]> {
  const { babyId: id, stud: animal, zooId: otherZooId } = matings;
  return tx.select({ id, animal, otherZooId }).from(matings).where(eq(matings.studZooId, zooId));
}

/** Gives the other zoos that have seen those names. */
async function clearFrozenAnimals(tx: Sql, zooId: string, names: readonly GivenName[]): Promise<Set<string>> {
  const cleared = (copies: readonly Copy[]): Copy[] =>
    copies.flatMap((copy) => {
      const animal = withoutNames(copy.animal, names);
      return isDeepStrictEqual(animal, copy.animal) ? [] : { ...copy, animal };
    });
  const held = cleared(await escrowsOf(tx, zooId));
  for (const { id, animal } of held) {
    await outdateClaimsOn(tx, id);
    await tx.update(escrows).set({ animal }).where(eq(escrows.id, id));
  }
  // Read only now, so as to include a deal that was under way.
  const sent = cleared(await handOversFrom(tx, zooId));
  for (const { id, animal } of sent) {
    const isThatRow = and(eq(handOvers.animalId, Animal.parse(animal).id), eq(handOvers.dealId, id));
    await tx.update(handOvers).set({ animal }).where(isThatRow);
  }
  const hired = cleared(await matingsWithStudsOf(tx, zooId));
  for (const { id, animal } of hired) await tx.update(matings).set({ stud: animal }).where(eq(matings.babyId, id));
  return new Set([...held, ...sent, ...hired].flatMap(({ otherZooId }) => otherZooId ?? []));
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
