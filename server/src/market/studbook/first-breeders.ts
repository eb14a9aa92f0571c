import type { FirstBreeders } from "@builazoo/shared/protocol/studbook";
import { sql } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { firstBreeders } from "../../db/schema.ts";
import { nameOnTheMapOf } from "../../world/addresses.ts";

export async function readFirstBreeders(db: Sql): Promise<FirstBreeders> {
  const { species, colorId, zooId, tick } = firstBreeders;
  const first_breeders = await db
    .select({ species, color_id: colorId, zoo_id: zooId, zoo_name: nameOnTheMapOf(zooId), tick })
    .from(firstBreeders)
    .orderBy(species, colorId);
  return { first_breeders };
}

/** A closed zoo's births are registered late, so one of them may turn out to be earlier than the first that is known. */
export async function recordFirstBirths(tx: Sql, babyIds: readonly string[]): Promise<void> {
  // In one order, so that two zoos with the same firsts cannot deadlock. Any other birth locks nothing.
  await tx.execute(sql`
    insert into first_breeders (species, color_id, animal_id, zoo_id, tick)
    select distinct on (type, color_id) type, color_id, id, birth_zoo_id, born_tick from animals baby
    where id = any(${sql.param(babyIds)}) and not exists (
      select from first_breeders where species = baby.type and color_id = baby.color_id and tick <= baby.born_tick)
    order by type, color_id, born_tick, id
    on conflict (species, color_id) do update
    set animal_id = excluded.animal_id, zoo_id = excluded.zoo_id, tick = excluded.tick
    where excluded.tick < first_breeders.tick`);
}
