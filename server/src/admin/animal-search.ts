import { type FoundAnimal, MOST_ANIMALS_FOUND } from "@builazoo/shared/protocol/admin";
import { foldForSearch } from "@builazoo/shared/rules/search";
import { desc, eq, sql } from "drizzle-orm";
import { isAnyOf, type Sql } from "../db/database.ts";
import { animals, zoos } from "../db/schema.ts";

/** By part of the name. The living come first, and then the youngest. */
export async function findAnimals(db: Sql, text: string): Promise<FoundAnimal[]> {
  // Most animals share a hundred names, so there are few to fold.
  const inUse = await db.selectDistinct({ name: animals.name }).from(animals);
  const sought = foldForSearch(text);
  const names = inUse.flatMap(({ name }) => (name !== null && foldForSearch(name).includes(sought) ? name : []));
  const { id, name, type, whereabouts } = animals;
  return db
    .select({ animal_id: id, name: sql<string>`${name}`, type, whereabouts, zoo_id: zoos.id, zoo_name: zoos.name })
    .from(animals)
    .innerJoin(zoos, eq(zoos.id, animals.zooId))
    .where(isAnyOf(name, names))
    .orderBy(desc(sql`${animals.endedTick} is null`), desc(animals.bornTick))
    .limit(MOST_ANIMALS_FOUND);
}
