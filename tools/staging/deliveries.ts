import { randomUUID } from "node:crypto";
import { nativesOf, SPECIES, type Species, type SpeciesId } from "@builazoo/shared/catalog/species";
import { CONTRACT_TERMS } from "@builazoo/shared/economy";
import { catchmentOf, type Origin } from "@builazoo/shared/rules/map/cities";
import type { Contract } from "@builazoo/shared/rules/market/contracts";
import { biomeOfWeek } from "@builazoo/shared/rules/market/reserves";
import { weekOf } from "@builazoo/shared/rules/time";
import { createEgg } from "../../server/src/sim/animals/loot.ts";
import { admit } from "../../server/src/sim/animals/placement.ts";
import { pick } from "../../server/src/sim/dice.ts";
import type { Zoo } from "../../server/src/sim/zoo.ts";

/** For any lion, unless `changes` say otherwise. */
export function contractFor({ position, worldTick }: Zoo, changes: Partial<Contract> = {}): Contract {
  const { name, x, y } = (catchmentOf(position)[0] as Origin).city;
  const { coins, renown, ticks } = CONTRACT_TERMS.species;
  return {
    ...{ id: randomUUID(), kind: "species", species: "lion", color_id: null, least_rarity: 1, coins, renown },
    ...{ city: { name, x, y }, offered_at: worldTick, expires_at: worldTick + ticks },
    ...changes,
  };
}

/** So many contracts, and an animal for each. */
export function addContracts(zoo: Zoo, species: SpeciesId, count: number): void {
  for (let added = 0; added < count; added++) {
    zoo.contracts.push(contractFor(zoo, { species }));
    admitYoung(zoo, SPECIES[species]);
  }
}

/** Animals that this week's reserve asks for. */
export function addReserveStock(zoo: Zoo, mapSeed: number, count: number): void {
  const natives = nativesOf(biomeOfWeek(mapSeed, weekOf(zoo.worldTick)));
  for (let added = 0; added < count; added++) admitYoung(zoo, pick(zoo.dice, natives));
}

/** It stays at the reception, where nothing harms it. */
function admitYoung(zoo: Zoo, species: Species): void {
  const egg = createEgg(zoo, species, 1, species.nativeBiome);
  admit(zoo, { ...egg, incubation: 0, age: egg.adultAge }).isHeld = true;
}
