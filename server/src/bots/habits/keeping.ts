import { KEEPER_PAY } from "@builazoo/shared/economy";
import { worstEnmity } from "@builazoo/shared/rules/animals/friction";
import { LONELY_AFTER } from "@builazoo/shared/rules/animals/needs";
import { bestPenFor, dwellersIn, hasRightCompany, roomsOf } from "@builazoo/shared/rules/land/housing";
import type { Tile } from "@builazoo/shared/rules/land/plot";
import { terrainOf } from "@builazoo/shared/rules/land/terrain";
import { pick } from "../../sim/dice.ts";
import type { Resident } from "../../sim/zoo.ts";
import { stockOf } from "../stock.ts";
import { canSpare, type Decision, type Habit } from "../strategy.ts";

const ANIMALS_PER_KEEPER = 30;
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

/** The staff at the reception are company, so an animal waits there until another of its kind comes. */
export const comfortTheLonely: Habit = {
  times: 4,
  decide({ zoo, dice }) {
    const lonely = zoo.animals.find(({ isAlone, aloneFor }) => isAlone && aloneFor >= LONELY_AFTER / 2);
    return lonely && moving(lonely, pick(dice, terrainOf(zoo.plot).yard), "It would pine alone");
  },
};

/** Those that it keeps and had put at the reception, once a pen has company for them and would still have room for a baby. */
export const house: Habit = {
  times: 3,
  decide(situation) {
    const { zoo, dice } = situation;
    const { pairs, kept } = stockOf(situation);
    const terrain = terrainOf(zoo.plot);
    for (const animal of [...pairs, ...kept].filter(({ isHeld }) => isHeld)) {
      const pen = bestPenFor(terrain, animal, zoo.animals);
      if (!pen || dwellersIn(terrain, pen, zoo.animals).length + 1 >= pen.capacity) continue;
      if (hasRightCompany(terrain, pen, animal, zoo.animals))
        return moving(animal, pick(dice, pen.tiles), "A pen suits it again");
    }
    return undefined;
  },
};

export function moving(animal: Resident, { x, y }: Tile, reason: string): Decision {
  return { intention: { type: "move_animal", animal_id: animal.id, x, y }, reason };
}
