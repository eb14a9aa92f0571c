import type { Address } from "@builazoo/shared/protocol/answers";
import { Animal } from "@builazoo/shared/rules/animals/animal";
import { and, desc, eq, isNull, type SQL, sql } from "drizzle-orm";
import { isAnyOf, type Sql } from "../../db/database.ts";
import { animals, escrows, handOvers, zoos } from "../../db/schema.ts";
import { ADDRESS, addressOf } from "../../world/addresses.ts";
import { offers } from "../offers/table.ts";

/** Any zoo's animal, as its last commit left it. */
export interface Living {
  readonly animal: Animal;
  readonly bornAt: Date;
  readonly whereabouts: "zoo" | "listed" | "truck";
  readonly zoo: Address;
  readonly seenTick: number;
  readonly isForTrade: boolean;
  readonly stud: { readonly fee: number; readonly reservedFor: string | null } | null;
  /** The world tick from which it can breed again. */
  readonly restedTick: number;
  readonly offer: { readonly id: string; readonly price: number; readonly pricedTick: number } | null;
  readonly auctionId: string | null;
}

/** Escrows and trucks hold frozen copies. Only the rows that are returned cost a look into a snapshot. */
const AS_IT_IS = sql<unknown>`coalesce(${escrows.animal}, ${handOvers.animal}, (
  select patched(item::jsonb, array(
    select change::jsonb from overlay_patches, json_extract_path(patch, 'animals', (place - 1)::text) change
    where zoo_id = ${zoos.id} and change is not null order by number))
  from json_array_elements(${zoos.snapshot} -> 'animals') with ordinality as stored (item, place)
  where item ->> 'id' = ${animals.id}::text))`;

/** Of the zoos that are in the game, the rarest first. */
export async function readLiving(db: Sql, condition: SQL | undefined, limit: number): Promise<Living[]> {
  const { bornAt, isForTrade, studFee, studForZooId, studRestedTick } = animals;
  const isOnAStall = and(eq(offers.id, animals.escrowId), sql`${offers.status} = 'open'`, isNull(offers.reservedFor));
  const rows = await db
    .select({
      ...{ bornAt, isForTrade, studFee, studForZooId, studRestedTick },
      animal: AS_IT_IS,
      whereabouts: sql<Living["whereabouts"]>`${animals.whereabouts}`,
      zoo: ADDRESS,
      seenTick: zoos.seenTick,
      storedTick: zoos.storedTick,
      offer: { id: offers.id, price: offers.price, pricedTick: offers.pricedTick },
      auctionId: sql<string | null>`case when ${escrows.kind} = 'auction' then ${escrows.id} end`,
    })
    .from(animals)
    .innerJoin(zoos, and(eq(zoos.id, animals.zooId), eq(zoos.status, "open")))
    .leftJoin(escrows, eq(escrows.id, animals.escrowId))
    .leftJoin(offers, isOnAStall)
    .leftJoin(handOvers, and(eq(handOvers.animalId, animals.id), eq(handOvers.dealId, animals.dealId)))
    .where(and(isNull(animals.endedTick), isNull(handOvers.destination), condition))
    .orderBy(desc(animals.rarity), desc(animals.id))
    .limit(limit);
  return rows.map(({ studFee: fee, studForZooId: reservedFor, studRestedTick, storedTick, ...row }) => {
    const animal = Animal.parse(row.animal);
    const restLeft = animal.restedAt - animal.age;
    return {
      ...row,
      animal,
      zoo: addressOf(row.zoo),
      stud: fee === null ? null : { fee, reservedFor },
      restedTick: Math.max(studRestedTick, restLeft > 0 ? storedTick + restLeft : 0),
    };
  });
}

/** By id. One that has died or left the game is missing. */
export async function findLiving(db: Sql, animalIds: readonly string[]): Promise<Map<string, Living>> {
  const found = animalIds.length > 0 ? await readLiving(db, isAnyOf(animals.id, animalIds), animalIds.length) : [];
  return new Map(found.map((living) => [living.animal.id, living]));
}
