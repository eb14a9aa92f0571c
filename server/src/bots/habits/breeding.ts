import { type Animal, isAdult, stageOf } from "@builazoo/shared/rules/animals/animal";
import { areKin } from "@builazoo/shared/rules/animals/breeding";
import { type Room, roomsOf, welcomes } from "@builazoo/shared/rules/land/housing";
import { nextPenSite, penDesignFor, priceOfPen } from "@builazoo/shared/rules/land/ready-pens";
import { terrainOf } from "@builazoo/shared/rules/land/terrain";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { pick } from "../../sim/dice.ts";
import type { Resident } from "../../sim/zoo.ts";
import { HERD, type Line, stockOf } from "../stock.ts";
import { canSpare, type Decision, type Habit, type Situation } from "../strategy.ts";
import { moving } from "./keeping.ts";
import { countForSale, placesLeft } from "./selling.ts";

/** Of one species, spare or on its stall. */
const MOST_FOR_SALE = 2;
/** Past this share of its life, an heir may not outlast the wait for a mate. */
const AGEING_HEIR = 0.3;

/** Brings each pair into one pen that suits both, with a place for a baby. */
export const matchmake: Habit = {
  times: 5,
  decide(situation) {
    const { zoo } = situation;
    const rooms = roomsOf(terrainOf(zoo.plot), zoo.animals);
    for (const { founder, mate } of stockOf(situation).lines) {
      const couple = zoo.animals.filter((animal) => (animal === founder || animal === mate) && isAdult(animal));
      const decision = couple.length === 2 ? unite(couple, rooms, situation) : undefined;
      if (decision) return decision;
    }
    return undefined;
  },
};

function unite(couple: Resident[], rooms: readonly Room<Resident>[], situation: Situation): Decision | undefined {
  const { zoo, dice } = situation;
  const { pairs } = stockOf(situation);
  const outside = ({ dwellers }: Room<Resident>): Resident[] => couple.filter((animal) => !dwellers.includes(animal));
  const [home] = rooms
    .filter(({ pen, dwellers }) => {
      const staying = dwellers.filter((animal) => pairs.includes(animal) && !couple.includes(animal));
      const hasSpace = staying.length + couple.length < pen.capacity;
      return hasSpace && couple.every((animal) => welcomes({ pen, dwellers: staying }, animal));
    })
    .sort((a, b) => outside(a).length - outside(b).length || a.dwellers.length - b.dwellers.length);
  if (!home) return buildFor(couple, situation);

  const { pen, dwellers } = home;
  const coming = outside(home);
  const others = dwellers.filter((animal) => !pairs.includes(animal));
  const enemy = others.find((other) => coming.some((animal) => !welcomes({ pen, dwellers: [other] }, animal)));
  const inTheWay = enemy ?? (dwellers.length + coming.length >= pen.capacity ? others.at(-1) : undefined);
  if (inTheWay) return moving(inTheWay, pick(dice, terrainOf(zoo.plot).yard), "To leave room for a breeding pair");
  return coming[0] && moving(coming[0], pick(dice, pen.tiles), "To join its mate");
}

function buildFor(couple: readonly Resident[], situation: Situation): Decision | undefined {
  const { zoo } = situation;
  const animal = couple[0];
  if (!animal || !canSpare(situation, priceOfPen(penDesignFor(animal), zoo.researched))) return undefined;
  if (!nextPenSite(zoo.plot, zoo.animals)) return undefined;
  return { intention: { type: "build_pen", animal_id: animal.id }, reason: `No pen suits its ${animal.type} pair` };
}

/** It breeds a line only while it has a use for the young, rather than raise them to be released. */
export const planBirths: Habit = {
  times: 5,
  decide(situation) {
    const { zoo } = situation;
    const { lines } = stockOf(situation);
    const ready = zoo.animals.filter(isReady);
    const parents = new Map<Animal | undefined, string>();
    for (const line of lines) {
      const need = line.mate && needOfYoung(line, situation);
      if (need) parents.set(line.founder, need).set(line.mate, need);
    }
    const free = ready.filter(({ isBarred }) => !isBarred);
    const animal = ready.find((adult) =>
      parents.has(adult)
        ? adult.isBarred
        : !adult.isBarred && free.some((other) => other.type === adult.type && !areKin(adult, other)),
    );
    if (!animal) return undefined;
    const reason = parents.get(animal) ?? `It needs no young from this ${animal.type}`;
    return { intention: { type: "allow_breeding", animal_id: animal.id, allowed: parents.has(animal) }, reason };
  },
};

function needOfYoung({ species, herd, aim }: Line, situation: Situation): string | undefined {
  if (aim === "contract") return `Breeding a ${species.id} for a contract`;
  const young = herd.filter(({ age, lifespan }) => age < lifespan * AGEING_HEIR);
  if (aim !== "signature" && (herd.length < HERD || young.length === 0)) return `Its ${species.id} line needs young`;

  const forSale = countForSale(species.id, situation);
  if (forSale >= MOST_FOR_SALE) return undefined;
  if (aim === "rarity") return `Breeding ${species.id} for rarity`;
  if (aim === "signature") return "To spread its signature colour";
  if (forSale === 0) return `It has no ${species.id} to sell`;
  return placesLeft(situation) > 0 ? "It has too little to sell" : undefined;
}

/** Whether it could breed before the bot's next turns. */
function isReady(animal: Animal): boolean {
  return isAdult(animal) && stageOf(animal) !== "old" && animal.restedAt < animal.age + TICKS_PER_DAY;
}
