import { terrainOf } from "@builazoo/shared/rules/land/terrain";
import { rankOf } from "@builazoo/shared/rules/renown";
import { firstSightOf } from "../../server/test/support/screen.ts";

/** A zoo as its owner's page knows it, from what a room syncs. */
export function estateOf(zoo) {
  const view = firstSightOf(zoo);
  const { researched, renown } = JSON.parse(view.office.affairs);
  return {
    zoo: view,
    terrain: terrainOf(JSON.parse(view.plot)),
    animals: Object.values(view.animals),
    levels: view.levels,
    researched,
    rank: rankOf(renown),
  };
}
