import type { FirstBreeders } from "@builazoo/shared/protocol/studbook";
import { eq } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { firstBreeders, zoos } from "../../db/schema.ts";
import { NAME_ON_THE_MAP } from "../../world/addresses.ts";

export async function readFirstBreeders(db: Sql): Promise<FirstBreeders> {
  const { species, colorId, tick } = firstBreeders;
  const first_breeders = await db
    .select({ species, color_id: colorId, zoo_id: zoos.id, zoo_name: NAME_ON_THE_MAP, tick })
    .from(firstBreeders)
    .innerJoin(zoos, eq(zoos.id, firstBreeders.zooId))
    .orderBy(species, colorId);
  return { first_breeders };
}
