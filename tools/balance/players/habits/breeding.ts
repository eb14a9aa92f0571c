import { SPECIES } from "@builazoo/shared/catalog/species";
import { type Animal, isAdult } from "@builazoo/shared/rules/animals/animal";
import { pick } from "../../../../server/src/sim/dice.ts";
import { ownedBy, type Resident } from "../../../../server/src/sim/zoo.ts";
import { HOUR } from "../../arena.ts";
import { bestMatch, couldServe, hasColor, meets } from "../matches.ts";
import { buildPenFor, makeRoom, moveTo, moveToReception, penFor } from "../pens.ts";
import type { Aim } from "../player.ts";
import type { Habit, Sitting } from "../sitting.ts";
import { aimsOf, stockOf } from "../stock.ts";
import { contractsToBuyFor } from "./contracts.ts";

/** The most that it pays for one parent. */
export const STUD_BUDGET = 450;
/** A parent is worth buying if it makes the best pair this many times as promising. */
export const IMPROVEMENT = 1.3;
/** A pair must have this share of the best pair's promise, or its rest would be wasted. */
const SECOND_BEST = 0.4;
/** The promise from which it tries one cross for a contract that it could not buy for. */
const WORTH_A_CROSS = 0.4;
const COURTING = { glances: 8, ticksBetween: 10 };

/** From its second sitting on: a 5-star of one of its region's species, in an unusual colour that some animal has. */
export const chooseAmbition: Habit = async ({ player, zoo, prices }) => {
  const { ambition } = player;
  if (ambition && ownedBy(zoo).some((animal) => meets(ambition, animal) && animal.breederId === zoo.id)) {
    player.firstAmbitionMetAt ??= zoo.worldTick;
    player.ambition = undefined;
  }
  if (player.ambition || zoo.worldTick < player.joinedAt + HOUR) return;
  const choices = prices.census
    .filter(({ species, color_id }) => SPECIES[species].nativeBiome === zoo.region && color_id !== zoo.region)
    .map(({ species, color_id }): Aim => ({ species, color_id, least_rarity: 5 }))
    .filter((aim) => !ownedBy(zoo).some((animal) => meets(aim, animal)));
  if (choices.length > 0) player.ambition = pick(player.dice, choices);
};

export const buyParents: Habit = async (sitting) => {
  for (const aim of aimsOf(sitting)) {
    const herd = ownedBy(sitting.zoo).filter((animal) => couldServe(aim, animal));
    const promiseWith = (...more: Animal[]): number => bestMatch(aim, [...herd, ...more])?.promise ?? 0;
    const hasCarrier = herd.some((animal) => hasColor(aim, animal));
    // Until it has the colour, no other parent is of any use.
    const gainFrom = (animal: Animal): number =>
      hasCarrier ? promiseWith(animal) - IMPROVEMENT * promiseWith() : Number(hasColor(aim, animal)) * animal.rarity;
    const offers = await sitting.player.guest.offers({ species: aim.species, max_price: STUD_BUDGET });
    const [best] = offers
      .filter(({ animal }) => couldServe(aim, animal) && gainFrom(animal) > 0)
      .sort((a, b) => gainFrom(b.animal) - gainFrom(a.animal));
    if (best) await sitting.buy(best);
  }
  await sitting.waitForTruck();
};

export const cross: Habit = async (sitting) => {
  const tryFor = async (aim: Aim, least: number): Promise<void> => {
    const ready = sitting.zoo.animals.filter(
      (animal) =>
        isAdult(animal) &&
        animal.age >= animal.restedAt &&
        animal.place !== "shelter" &&
        !sitting.player.setAside.has(animal.id),
    );
    const match = bestMatch(aim, ready);
    if (match && match.promise >= least) await mate(sitting, ...match.pair);
  };
  for (const aim of aimsOf(sitting))
    await tryFor(aim, SECOND_BEST * (bestMatch(aim, sitting.zoo.animals)?.promise ?? 0));
  for (const contract of contractsToBuyFor(sitting)) await tryFor(contract, WORTH_A_CROSS);
};

/** Left in a pen, they would spend their rest on any partner. */
export const keepStudsApart: Habit = async (sitting) => {
  for (const stud of stockOf(sitting).studs) if (stud.place === "pen") await moveToReception(sitting, stud);
};

/** The baby may take either colour, so each parent needs a pen with room. They meet in the first one's. */
async function mate(sitting: Sitting, a: Resident, b: Resident): Promise<void> {
  if (!penFor(sitting, a) && !(await buildPenFor(sitting, a))) return;
  if (!penFor(sitting, b) && !(await buildPenFor(sitting, b, penFor(sitting, a)))) return;
  const [home, other] = [penFor(sitting, a), penFor(sitting, b)];
  if (!home || !other || !(await makeRoom(sitting, other, 1, [a, b])) || !(await makeRoom(sitting, home, 3, [a, b])))
    return;

  const spot = [pick(sitting.player.dice, home.tiles)];
  if (!(await moveTo(sitting, a, spot)) || !(await moveTo(sitting, b, spot))) return;
  const isWaiting = (): boolean => sitting.zoo.animals.some(({ id, age, restedAt }) => id === a.id && age >= restedAt);
  for (let glance = 0; glance < COURTING.glances && isWaiting(); glance++) await sitting.pause(COURTING.ticksBetween);
  if (home !== other) await moveToReception(sitting, b);
}
