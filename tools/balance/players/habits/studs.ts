import { isAdult, stageOf } from "@builazoo/shared/rules/animals/animal";
import { usualStudFee } from "@builazoo/shared/rules/market/studs";
import { bestMatch, couldServe } from "../matches.ts";
import { type Habit, onceASitting } from "../sitting.ts";
import { aimsOf, stockOf } from "../stock.ts";
import { IMPROVEMENT, STUD_BUDGET } from "./breeding.ts";

const MOST_OFFERED = 3;
const LEAST_STARS = 4;

/** A stud that promises more, with one of its own that is ready, than any pair that it has. */
export const hireStuds: Habit = onceASitting(async (sitting) => {
  for (const aim of aimsOf(sitting)) {
    const { zoo, player } = sitting;
    const ready = zoo.animals.filter((one) => couldServe(aim, one) && isAdult(one) && one.age >= one.restedAt);
    if (ready.length === 0) continue;
    const least = IMPROVEMENT * (bestMatch(aim, zoo.animals)?.promise ?? 0);
    const studs = await player.guest.studbook({ species: aim.species, studs: true });
    const [best] = studs
      .flatMap(({ animal, stud, restedTick }) =>
        stud && restedTick <= zoo.worldTick && stud.fee <= Math.min(STUD_BUDGET / 2, zoo.coins)
          ? ready.map((mate) => ({ ...stud, animal, mate, promise: bestMatch(aim, [mate, animal])?.promise ?? 0 }))
          : [],
      )
      .sort((a, b) => b.promise - a.promise);
    if (!best || best.promise <= least) continue;
    await sitting.send({ type: "hire_stud", stud_id: best.animal.id, animal_id: best.mate.id, fee: best.fee });
  }
});

/** The rarest of those that it keeps for their young. Those that its own aims depend on must stay rested. */
export const offerStuds: Habit = onceASitting(async (sitting) => {
  const { zoo, prices } = sitting;
  if (zoo.studs.length >= MOST_OFFERED) return;
  const animal = stockOf(sitting).pairs.find(
    (one) =>
      one.rarity >= LEAST_STARS &&
      ["young", "mature"].includes(stageOf(one)) &&
      !zoo.studs.some(({ animal_id }) => animal_id === one.id),
  );
  if (animal) await sitting.send({ type: "offer_stud", animal_id: animal.id, fee: usualStudFee(prices.of(animal)) });
});
