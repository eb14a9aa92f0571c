import { wheelDistance } from "@builazoo/shared/catalog/biomes";
import { SPECIES } from "@builazoo/shared/catalog/species";
import { type Breed, bestPenFor } from "@builazoo/shared/rules/housing";
import { biomeMatch } from "@builazoo/shared/rules/needs";
import { groundAt, type Terrain } from "@builazoo/shared/rules/terrain";
import { seasonOf } from "@builazoo/shared/rules/time";
import type { AnimalView, CardView, ZooView } from "./views.ts";

/** From these on, an animal loses health faster than being fed restores it. */
const HARMFUL = { levels: 2, hunger: 50 };

/** What needs the owner's hand, most pressing first. */
const TROUBLES = ["cold", "hot", "habitat", "hungry", "sheltered", "homeless"] as const;
export type Trouble = (typeof TROUBLES)[number];

export interface Condition {
  /** The tile's level less the animal's ideal; 0 where staff look after it. */
  readonly temperatureDelta: number;
  readonly troubles: readonly Trouble[];
}

export function breedOf(card: CardView): Breed {
  return { type: card.type, colorId: card.color_id };
}

/** Reads the same ground and the same rules as the server's tick. */
export function conditionOf(animal: AnimalView, zoo: ZooView, terrain: Terrain): Condition {
  const ground = animal.place === "pen" ? groundAt(terrain, animal.x, animal.y) : undefined;
  const temperatureDelta = ground ? ground.temperature[seasonOf(zoo.tick)] - SPECIES[animal.type].idealTemperature : 0;
  const has: Record<Trouble, boolean> = {
    cold: temperatureDelta <= -HARMFUL.levels,
    hot: temperatureDelta >= HARMFUL.levels,
    habitat: ground !== undefined && biomeMatch(wheelDistance(ground.biome, animal.color_id)) === "opposite",
    hungry: ground !== undefined && animal.hunger >= HARMFUL.hunger,
    sheltered: animal.place === "shelter",
    homeless: animal.place === "reception" && !bestPenFor(terrain, breedOf(animal), Object.values(zoo.animals)),
  };
  return { temperatureDelta, troubles: TROUBLES.filter((trouble) => has[trouble]) };
}
