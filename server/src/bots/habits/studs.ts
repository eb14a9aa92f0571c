import { SPECIES } from "@builazoo/shared/catalog/species";
import { BOT_BUYING, STUD_SHARE } from "@builazoo/shared/economy";
import { type Animal, stageOf } from "@builazoo/shared/rules/animals/animal";
import { usualStudFee } from "@builazoo/shared/rules/market/studs";
import { hasNurseryPlace, isFull } from "../../sim/animals/capacity.ts";
import { mostPaidFor } from "../paying.ts";
import { canPair, stockOf } from "../stock.ts";
import { canSpare, type Habit } from "../strategy.ts";

const MOST_STUDS = 4;
const LEAST_STARS = 3;

/** Those of its pairs that another breeder would want: the rare, and those of an unusual colour. */
export const offerStuds: Habit = {
  times: 1,
  decide(situation) {
    const { zoo, prices } = situation;
    const spent = zoo.studs.find(({ animal_id }) => !zoo.animals.some((one) => one.id === animal_id && isFertile(one)));
    if (spent) return { intention: { type: "withdraw_stud", animal_id: spent.animal_id }, reason: "It has grown old" };
    if (zoo.studs.length >= MOST_STUDS) return undefined;
    const animal = stockOf(situation).pairs.find(
      (one) => isFertile(one) && isSoughtAfter(one) && !zoo.studs.some(({ animal_id }) => animal_id === one.id),
    );
    if (!animal) return undefined;
    const going = prices.of(animal);
    const reason = `Such a ${animal.type} goes for ${going}`;
    return { intention: { type: "offer_stud", animal_id: animal.id, fee: usualStudFee(going) }, reason };
  },
};

/** For a line that has no mate for its founder. */
export const hireStuds: Habit = {
  times: 1,
  decide(situation) {
    const { zoo, studs } = situation;
    if (studs.length === 0 || isFull(zoo) || !hasNurseryPlace(zoo)) return undefined;
    for (const { founder, mate, herd } of stockOf(situation).lines) {
      const single = mate || herd.length > 1 ? undefined : zoo.animals.find((animal) => animal === founder);
      if (!single || !isFertile(single) || single.age < single.restedAt) continue;
      for (const { animal, stud, restedTick, zoo: owner } of studs) {
        const isReady = animal.type === single.type && isFertile(animal) && restedTick <= zoo.worldTick;
        if (!stud || !isReady || !canPair(single, animal) || !canSpare(situation, stud.fee)) continue;
        const ware = { animal, seller: { id: owner.id, isBot: false }, earlierSales: [] };
        if (stud.fee > mostPaidFor(ware, STUD_SHARE * BOT_BUYING.shares.mate, situation)) continue;
        const intention = { type: "hire_stud", stud_id: animal.id, animal_id: single.id, fee: stud.fee } as const;
        return { intention, reason: `Its ${single.type} line has no pair` };
      }
    }
    return undefined;
  },
};

function isFertile(animal: Animal): boolean {
  return ["young", "mature"].includes(stageOf(animal)) && !animal.isIll;
}

function isSoughtAfter({ type, colorId, rarity }: Animal): boolean {
  return rarity >= LEAST_STARS || colorId !== SPECIES[type].nativeBiome;
}
