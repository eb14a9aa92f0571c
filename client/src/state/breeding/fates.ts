import { type Fate, fatesOf } from "@builazoo/shared/rules/animals/surplus";
import type { Game } from "../game.ts";

/** What the standing orders will make of each newborn, as things stand. */
export function fatesIn({ home, reserves, zooId }: Game): ReadonlyMap<string, Fate> {
  const { contracts = [], not_for_trade = [], studs = [] } = home.affairs.value ?? {};
  return fatesOf({
    animals: home.animals.value.map(({ id, type, rarity, stage, color_id, partner_id, breeder_id }) => ({
      ...{ id, type, rarity, stage },
      colorId: color_id,
      isPaired: partner_id !== "",
      isHomeBred: breeder_id === zooId,
    })),
    desk: home.desk.value,
    reservedIds: [...not_for_trade, ...studs.map(({ animal_id }) => animal_id)],
    contracts,
    reserveBiome: reserves.onMap.value[0]?.biome,
  });
}
