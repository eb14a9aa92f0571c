import { KEEPER_PAY } from "@builazoo/shared/economy";
import { worstEnmity } from "@builazoo/shared/rules/animals/friction";
import { bestPenFor, roomsOf } from "@builazoo/shared/rules/land/housing";
import type { Tile } from "@builazoo/shared/rules/land/plot";
import { nextPenSite, penDesignFor, priceOfPen } from "@builazoo/shared/rules/land/ready-pens";
import { terrainOf } from "@builazoo/shared/rules/land/terrain";
import { pick } from "../../sim/dice.ts";
import type { Resident } from "../../sim/zoo.ts";
import { stockOf } from "../stock.ts";
import { canSpare, type Decision, type Habit } from "../strategy.ts";

const ANIMALS_PER_KEEPER = 25;
/** An animal under half its health is worth half as much. */
const HEAL_UNDER = 80;

export const reopenShelter: Habit = {
  times: 5,
  decide({ zoo }) {
    const sheltered = zoo.animals.find(({ place }) => place === "shelter");
    return (
      sheltered && { intention: { type: "leave_shelter", animal_id: sheltered.id }, reason: "It is in the shelter" }
    );
  },
};

/** It never mixes enemies itself, but a zoo may be older than the rule. */
export const partEnemies: Habit = {
  times: 10,
  decide({ zoo, dice }) {
    const terrain = terrainOf(zoo.plot);
    for (const { dwellers } of roomsOf(terrain, zoo.animals)) {
      for (const animal of dwellers) {
        const enemy = worstEnmity(animal, dwellers)?.enemy;
        if (enemy) return moving(animal, pick(dice, terrain.yard), `It does not get on with the ${enemy.type}`);
      }
    }
    return undefined;
  },
};

export const staff: Habit = {
  times: 2,
  decide(situation) {
    const { animals, keepers, orders } = situation.zoo;
    if (keepers.length * ANIMALS_PER_KEEPER < animals.length && canSpare(situation, KEEPER_PAY.hiring)) {
      return { intention: { type: "hire_keeper" }, reason: `${animals.length} animals, ${keepers.length} keepers` };
    }
    if (keepers.length === 0 || orders.heal_under === HEAL_UNDER) return undefined;
    const intention = { type: "set_orders", ...orders, heal_under: HEAL_UNDER } as const;
    return { intention, reason: "Healthy animals breed, and sell for more" };
  },
};

/** Those that it keeps, and that will not find a pen by themselves. */
export const house: Habit = {
  times: 2,
  decide(situation) {
    const { zoo, dice } = situation;
    const { pairs, kept } = stockOf(situation);
    for (const animal of [...pairs, ...kept].filter(({ place }) => place === "reception")) {
      const pen = bestPenFor(terrainOf(zoo.plot), animal, zoo.animals);
      if (pen && animal.isHeld) return moving(animal, pick(dice, pen.tiles), "It has rested long enough");
      const price = priceOfPen(penDesignFor(animal), zoo.researched);
      if (pen || !canSpare(situation, price) || !nextPenSite(zoo.plot, zoo.animals)) continue;
      return { intention: { type: "build_pen", animal_id: animal.id }, reason: `No pen suits this ${animal.type}` };
    }
    return undefined;
  },
};

export function moving(animal: Resident, { x, y }: Tile, reason: string): Decision {
  return { intention: { type: "move_animal", animal_id: animal.id, x, y }, reason };
}
