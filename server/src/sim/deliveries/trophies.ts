import { biomeOf } from "@builazoo/shared/catalog/biomes";
import { trophyOf } from "@builazoo/shared/catalog/decorations";
import { withOwned } from "@builazoo/shared/rules/land/decorating";
import type { Zoo } from "../zoo.ts";

/** One to place, for the first animal that the zoo sends to a week's reserve. */
export function awardTrophy(zoo: Zoo, { week, biome }: { readonly week: number; readonly biome: number }): void {
  if (zoo.trophyWeek === week) return;
  zoo.trophyWeek = week;
  zoo.decorationsOwned = withOwned(zoo.decorationsOwned, trophyOf(biomeOf(biome).key), +1);
}
