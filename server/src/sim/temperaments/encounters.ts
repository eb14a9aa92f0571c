import { has, natureOf } from "@builazoo/shared/catalog/natures";
import type { SpeciesId } from "@builazoo/shared/catalog/species";
import { MEAL } from "@builazoo/shared/economy";
import { isAdult } from "@builazoo/shared/rules/animals/animal";
import { frictionBetween, getsOnWith, hostilityOf, worstEnmity } from "@builazoo/shared/rules/animals/friction";
import { withinGauge } from "@builazoo/shared/rules/animals/needs";
import { derived } from "@builazoo/shared/rules/derived";
import { tilesApart } from "@builazoo/shared/rules/land/plot";
import type { Pen } from "@builazoo/shared/rules/land/terrain";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import type { Resident, Zoo } from "../zoo.ts";
import { type Beast, beastOf, bolt, keepStill, lieDown, type Scene, temperOf, upset } from "./beasts.ts";
import { startClash } from "./clash.ts";
import { isUnconscious } from "./fighter.ts";
import { daresApproach, display, faceDread, isAfraidOf, rally, reactTo, tempt } from "./psychology.ts";
import { standDown } from "./state.ts";

// What sets a temperament off, outside a clash.

export const TICKS_BETWEEN_LOOKS = 10;
const NOTICES_WITHIN = 4;
const PANICS_WITHIN = 2;
const STRESS_OF = { display: 3, panic: 5 };
const SATED_TICKS = TICKS_PER_DAY / 2;

const addictsAmong = derived((animals: readonly Resident[]) => animals.filter((one) => has(natureOf(one), "vice")));

export function foeIdOf({ strife }: Zoo, { id }: Resident): string | undefined {
  for (const { aggressor, victim } of strife.clashes) {
    if (aggressor.animal_id === id) return victim.animal_id;
    if (victim.animal_id === id) return aggressor.animal_id;
  }
  return undefined;
}

export function lookAround(scene: Scene): void {
  const { zoo, moment } = scene;
  const tense = tensePens(scene);
  for (const animal of zoo.animals) if (animal.temper) recover(scene, animal, tense);
  for (const addict of addictsAmong(zoo.animals)) crave(scene, addict);
  if (moment.night) return;
  for (const dwellers of tense) for (const animal of dwellers) meet(scene, animal, dwellers);
}

/** The adults of each pen in which some do not get on. A pen of one species costs a comparison for each animal. */
function tensePens({ zoo, moment }: Scene): Resident[][] {
  const speciesByPen: SpeciesId[] = [];
  const mixed: (Pen | undefined)[] = [];
  for (const animal of zoo.animals) {
    if (animal.place !== "pen") continue;
    const { pen } = moment.groundUnder(animal);
    const number = pen?.plate.number ?? 0;
    speciesByPen[number] ??= animal.type;
    if (speciesByPen[number] !== animal.type && !mixed.includes(pen)) mixed.push(pen);
  }
  return mixed
    .map((pen) =>
      zoo.animals.filter((one) => one.place === "pen" && moment.groundUnder(one).pen === pen && isAdult(one)),
    )
    .filter((adults) => {
      const unlike = [...new Map(adults.map((adult) => [natureOf(adult), adult])).values()];
      return !unlike.every((adult) => getsOnWith(adult, unlike));
    });
}

/** Parting it from its enemies answers the alert. So does leaving: the owner is warned afresh on coming back. */
function recover({ zoo, moment }: Scene, animal: Resident, tense: readonly Resident[][]): void {
  const temper = temperOf(animal);
  if (foeIdOf(zoo, animal)) return;
  const dwellers = tense.find((some) => some.includes(animal));
  if (temper.wounds + temper.daze + temper.stunned + temper.entangledBy + temper.shotsFired > 0) standDown(temper);
  temper.isFrenzied = false;
  if (!dwellers || moment.night) temper.broken = 0;
  if (!dwellers || !moment.clashing || worstEnmity(animal, dwellers)?.friction !== "fight") temper.warnedAt = null;
}

function crave(scene: Scene, animal: Resident): void {
  const { zoo, tick } = scene;
  const temper = temperOf(animal);
  temper.indulgedAt ??= tick;
  if (tick - temper.indulgedAt < SATED_TICKS || animal.place !== "pen" || animal.activity === "sleep") return;
  const isOffered = zoo.visitors.some(({ errand, sightId }) => errand === "watching" && sightId === animal.id);
  if (!isOffered || foeIdOf(zoo, animal)) return;
  const beast = beastOf(scene, animal);
  if (!tempt(scene, beast)) return;
  animal.hunger = withinGauge(animal.hunger - MEAL.relief);
  lieDown(scene, beast);
}

/** It minds the nearest of those with which it does not get on. */
function meet(scene: Scene, animal: Resident, dwellers: readonly Resident[]): void {
  const [nearest] = dwellers
    .filter((other) => tilesApart(other, animal) <= NOTICES_WITHIN && frictionBetween(animal, other))
    .sort((a, b) => tilesApart(a, animal) - tilesApart(b, animal));
  if (!nearest && animal.temper) animal.temper.broken = 0;
  if (!nearest || foeIdOf(scene.zoo, animal)) return;
  const [beast, other] = [beastOf(scene, animal), beastOf(scene, nearest)];
  if (isUnconscious(scene, beast) || isUnconscious(scene, other) || isCowed(scene, beast, other)) return;

  const reaction = reactTo(scene, beast, other);
  if (reaction === "attack" && mayClash(scene, beast) && mayClash(scene, other)) {
    startClash(scene, animal, nearest, hostilityOf(beast.nature, other.nature) === "hatred" ? "hatred" : "animosity");
  } else if (reaction !== "nothing" && display(scene, beast, other)) {
    upset(nearest, STRESS_OF.display);
  }
}

/** Whether fear has it run, or stay where it is. */
function isCowed(scene: Scene, beast: Beast, source: Beast): boolean {
  const { spot, temper } = beast;
  if (temper.broken > 0) {
    rally(scene, beast);
  } else {
    faceDread(scene, beast, source);
    const isCornered = isAfraidOf(beast, source) && tilesApart(spot, source.spot) <= PANICS_WITHIN;
    if (isCornered) temper.broken ||= 1;
    if (temper.broken > 0) upset(spot, STRESS_OF.panic);
  }
  if (temper.broken > 0) bolt(beast, source.spot);
  else if (daresApproach(scene, beast, source)) return false;
  else keepStill(spot, TICKS_BETWEEN_LOOKS);
  return true;
}

function mayClash({ zoo, moment, tick }: Scene, { spot, temper }: Beast): boolean {
  return moment.clashing && tick >= temper.truceUntil && temper.broken === 0 && !foeIdOf(zoo, spot);
}
