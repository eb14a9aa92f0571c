import { type Animal, isAdult, stageOf } from "@builazoo/shared/rules/animals/animal";
import { areKin } from "@builazoo/shared/rules/animals/breeding";
import { vacanciesIn, welcomes } from "@builazoo/shared/rules/land/housing";
import { groundAt, type Pen, terrainOf } from "@builazoo/shared/rules/land/terrain";
import { pick } from "../../sim/dice.ts";
import type { Resident, Zoo } from "../../sim/zoo.ts";
import { HERD, type Line, stockOf } from "../stock.ts";
import type { Decision, Habit, Situation } from "../strategy.ts";
import { moving } from "./keeping.ts";

export const matchmake: Habit = {
  times: 2,
  decide(situation) {
    const { zoo, dice } = situation;
    const { lines, pairs } = stockOf(situation);
    for (const { species } of lines) {
      const [first, second] = pairs.filter((animal) => animal.type === species.id && isAdult(animal));
      if (!first || !second || penOf(zoo, first) === penOf(zoo, second)) continue;
      for (const [host, guest] of [
        [first, second],
        [second, first],
      ] as const) {
        const room = vacanciesIn(terrainOf(zoo.plot), zoo.animals).find(({ dwellers }) => dwellers.includes(host));
        if (!room || !welcomes(room, guest)) continue;
        return moving(guest, pick(dice, room.pen.tiles), `To join its mate, ${host.name}`);
      }
    }
    return undefined;
  },
};

/** It breeds a line only while it has a use for the young, rather than raise them to be released. */
export const planBirths: Habit = {
  times: 5,
  decide(situation) {
    const { zoo } = situation;
    return stockOf(situation).lines.flatMap((line, index): Decision[] => {
      const adults = zoo.animals.filter((animal) => animal.type === line.species.id && isFertile(animal));
      const need = needOfYoung(line, index, situation);
      const free = adults.filter(({ isBarred }) => !isBarred);
      const animal = need
        ? adults.find((adult) => adult.isBarred && line.mate && [line.founder, line.mate].includes(adult))
        : free.find((adult) => free.some((other) => !areKin(adult, other)));
      const reason = need ?? `It has enough of its ${line.species.id} line`;
      return animal ? [{ intention: { type: "allow_breeding", animal_id: animal.id, allowed: !!need }, reason }] : [];
    })[0];
  },
};

function needOfYoung(
  { species, herd, commons, isSelected }: Line,
  index: number,
  situation: Situation,
): string | undefined {
  const lasting = herd.filter((animal) => stageOf(animal) !== "old");
  if (isSelected) return `Breeding ${species.id} for rarity`;
  if (lasting.length < HERD || commons === 1) return `Its ${species.id} line needs young`;
  const isWanted = situation.wanted.some(
    (order) => order.species === species.id && order.least_rarity === 1 && order.kin_ids.length === 0,
  );
  if (isWanted && commons > 0) return `There is an order for a ${species.id}`;
  const isShort = stockOf(situation).spare.length === 0 && situation.zoo.offers.length < situation.strategy.offers;
  // Which line makes up for it changes with each sale.
  return isShort && index === situation.zoo.deeds.sales % situation.lines.length
    ? "It has too little to sell"
    : undefined;
}

function isFertile(animal: Animal): boolean {
  return isAdult(animal) && stageOf(animal) !== "old";
}

function penOf(zoo: Zoo, { x, y }: Resident): Pen | undefined {
  return groundAt(terrainOf(zoo.plot), x, y)?.pen;
}
