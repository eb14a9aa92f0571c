import { sql } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";

const GENERATIONS = 6;

/** By animal: the generations back to the nearest forebear that it shares with this one. Those with none are missing. */
export async function readKinship(
  db: Sql,
  animalId: string,
  otherIds: readonly string[],
): Promise<Map<string, number>> {
  const { rows } = await db.execute<{ id: string; generations: number }>(sql`
    with recursive lines (id, forebear_id, depth) as (
      select id, id, 0 from unnest(${sql.param([animalId, ...otherIds])}::uuid[]) as id
      union
      select lines.id, parent_id, depth + 1
      from lines, unnest((select array[parent_a_id, parent_b_id] from animals where id = forebear_id)) as parent_id
      where parent_id is not null and depth < ${GENERATIONS}
    )
    select other.id, min(greatest(own.depth, other.depth)) as generations
    from lines own join lines other using (forebear_id)
    where own.id = ${animalId}
    group by other.id`);
  return new Map(rows.map(({ id, generations }) => [id, generations]));
}
