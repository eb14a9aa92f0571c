import { GOALS, type GoalId, type Measure } from "@builazoo/shared/catalog/goals";
import type { IconName } from "../../art/scenery/icons.ts";
import { canEat } from "../../state/condition.ts";
import type { Game } from "../../state/game.ts";
import type { Tab } from "../../state/panels.ts";

/** Each measure's icon, and the place where the player can add to it. */
const GUIDANCE: Record<Measure, readonly [icon: IconName, place: Tab | "build" | "animal" | "map"]> = {
  purchases: ["truck", "map"],
  meals: ["drumstick", "animal"],
  namings: ["pencil", "animal"],
  pens: ["fence", "map"],
  lab_eggs: ["flask", "lab"],
  works: ["hammer", "build"],
  upgrades: ["gear", "upgrades"],
  births: ["heart", "animal"],
  sales: ["tag", "animal"],
  contracts: ["scroll", "contracts"],
  breeding_contracts: ["heart", "contracts"],
  returns: ["leaf", "reserves"],
  rank: ["medal", "contracts"],
  projects: ["book", "research"],
  keepers: ["keeper", "keepers"],
  species: ["paw", "map"],
  attractiveness: ["sparkle", "visitors"],
  visitors: ["person", "visitors"],
  plot_level: ["fence", "upgrades"],
  rarity: ["star", "lab"],
  variants: ["album", "album"],
};

export function iconOf(goal: GoalId): IconName {
  return GUIDANCE[GOALS[goal].measure][0];
}

export function leadTo(goal: GoalId, game: Game): void {
  game.goals.chosen.value = goal;
  const { measure } = GOALS[goal];
  const [, place] = GUIDANCE[measure];
  const animals = game.home.animals.value;
  const animal =
    (measure === "sales" ? animals.findLast(({ listable_at }) => listable_at === 0) : animals.find(canEat)) ??
    animals[0];
  if (place !== "map" && place !== "animal") game.show({ kind: place });
  else if (place === "map" || !animal) game.showMap();
  else game.showHome({ kind: "animal", animalId: animal.id, page: measure === "births" ? "family" : "care" });
}
