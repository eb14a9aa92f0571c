import { randomUUID } from "node:crypto";
import { SPECIES, type SpeciesId } from "@builazoo/shared/catalog/species";
import { RANKS } from "@builazoo/shared/economy";
import type { Intention } from "@builazoo/shared/protocol/commands";
import { createEgg } from "../../server/src/sim/animals/loot.ts";
import { admit, trySettling } from "../../server/src/sim/animals/placement.ts";
import { applyCommand } from "../../server/src/sim/commands/apply.ts";
import { earn } from "../../server/src/sim/owner/purse.ts";
import type { Zoo } from "../../server/src/sim/zoo.ts";

/** With pens for them and for as many young. */
const HERDS: readonly { readonly type: SpeciesId; readonly adults: number; readonly pens: number }[] = [
  { type: "zebra", adults: 18, pens: 7 },
  { type: "penguin", adults: 16, pens: 6 },
  { type: "flamingo", adults: 16, pens: 6 },
];

export const HERD_SIZE: number = HERDS.reduce((sum, { adults }) => sum + adults, 0);
export const LARGEST_HERD: number = Math.max(...HERDS.map(({ adults }) => adults));

/** A finished zoo with keepers, and unrelated adults that are barred and in no pair. */
export function furnishHerds(zoo: Zoo): void {
  const order = (intention: Intention): unknown => applyCommand(zoo, { id: randomUUID(), ...intention });
  zoo.renown = RANKS.at(-1)?.renown ?? 0;
  earn(zoo, 10_000, "visitors");
  for (let level = 1; level < 5; level++) order({ type: "upgrade", facility: "plot" });
  for (let keeper = 0; keeper < 4; keeper++) order({ type: "hire_keeper" });
  for (const starter of zoo.animals) Object.assign(starter, { incubation: 1_000_000_000 });
  for (const { type, adults, pens } of HERDS) {
    for (let count = 0; count < adults; count++) {
      const egg = createEgg(zoo, SPECIES[type], 1, SPECIES[type].nativeBiome);
      const adult = admit(zoo, { ...egg, incubation: 0, age: egg.adultAge });
      adult.isBarred = true;
      if (count < pens) order({ type: "build_pen", animal_id: adult.id });
      else trySettling(zoo, adult);
    }
  }
}
