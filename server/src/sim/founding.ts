import { ALL_SPECIES, nativesOf, type Species } from "@builazoo/shared/catalog/species";
import { STARTING_PURSE } from "@builazoo/shared/rules/costs";
import { penDesignFor } from "@builazoo/shared/rules/housing";
import { emptyPlot, freePenSites } from "@builazoo/shared/rules/layout";
import type { Pen } from "@builazoo/shared/rules/terrain";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { diceFrom, pick, rollBetween } from "./dice.ts";
import { createEgg, rollRarity } from "./loot.ts";
import { layOutPen } from "./pens.ts";
import { admit, putInPen } from "./placement.ts";
import { noTakings } from "./purse.ts";
import type { Zoo } from "./zoo.ts";

/** The starters hatch while a newcomer looks around, and grow up within a first sitting. */
const STARTERS = { incubations: [20, 35], adultAge: 8 * TICKS_PER_HOUR };
const ESTABLISHED = { purse: 400, animalsPerPen: 3, oldestShareOfLife: 0.5 };

export interface Charter {
  readonly id: string;
  /** At least 32 hex digits, kept secret: they decide the zoo's luck. */
  readonly seed: string;
  readonly region: number;
  readonly worldTick: number;
  readonly presentUntil: number;
}

/** A player's first zoo: a ready pen, a small purse and two unrelated eggs of a social species of the region. */
export function newcomerZoo(charter: Charter): Zoo {
  const zoo = bareZoo(charter, STARTING_PURSE);
  const socialNatives = nativesOf(zoo.region).filter((native) => native.socialNeed === "social");
  const species = pick(zoo.dice, socialNatives);
  addPenFor(zoo, species);
  for (const incubation of STARTERS.incubations) {
    admit(zoo, { ...createEgg(zoo, species, 1, species.nativeBiome), incubation, adultAge: STARTERS.adultAge });
  }
  return zoo;
}

/** A zoo that has been open a while, so that a new world has animals to buy from its first minute. */
export function establishedZoo(charter: Charter): Zoo {
  const zoo = bareZoo(charter, ESTABLISHED.purse);
  for (const candidates of [nativesOf(zoo.region), ALL_SPECIES, ALL_SPECIES]) {
    const species = pick(zoo.dice, candidates);
    const pen = addPenFor(zoo, species);
    for (let count = 0; count < ESTABLISHED.animalsPerPen; count++) {
      const egg = createEgg(zoo, species, rollRarity(zoo), species.nativeBiome);
      const age = rollBetween(zoo.dice, 0, Math.floor(egg.lifespan * ESTABLISHED.oldestShareOfLife));
      putInPen(zoo, admit(zoo, { ...egg, incubation: 0, age, hunger: rollBetween(zoo.dice, 5, 19) }), pen);
    }
  }
  return zoo;
}

function bareZoo({ id, seed, region, worldTick, presentUntil }: Charter, coins: number): Zoo {
  return {
    id,
    region,
    worldTick,
    tick: 0,
    presentUntil,
    dice: diceFrom(seed),
    idDice: diceFrom(id),
    coins,
    takings: noTakings(),
    gateQueue: 0,
    rations: 0,
    plot: emptyPlot(),
    animals: [],
    offers: [],
    trips: [],
  };
}

function addPenFor(zoo: Zoo, species: Species): Pen {
  const [site] = freePenSites(zoo.plot);
  if (!site) throw new Error("A new plot has no room for its first pens");
  return layOutPen(zoo, site, penDesignFor({ type: species.id, colorId: species.nativeBiome }));
}
