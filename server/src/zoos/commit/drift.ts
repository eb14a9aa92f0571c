import { Resident, type Visitor, type Zoo } from "../../sim/zoo.ts";
import { patchBetween } from "../format/overlay.ts";

// Every tick changes every animal and visitor a little, so a commit that stored all of that would be as large as the zoo.

/** What time alone changes, with nothing paid for it and nobody told. */
const DRIFTING: readonly (keyof Resident)[] = [
  ...(["x", "y", "activity", "busyFor", "heading", "stepsLeft"] as const),
  ...(["incubation", "age", "health", "hunger", "stress", "harms"] as const),
  ...(["starvingFor", "isAlone", "aloneFor", "isCrowded"] as const),
];
const STEADY = Resident.keyof().options.filter((field) => !DRIFTING.includes(field));

/**
 * The zoo as a command's commit must leave it, with all that has merely drifted put back as it is `stored`.
 * `before` is the zoo just before the command. All three have the same plot, and the same animals in the same order.
 */
export function withoutDrift(zoo: Zoo, before: Zoo, stored: Zoo): Zoo {
  const animals = zoo.animals.map((animal, place) => {
    const asStored = stored.animals[place] as Resident;
    const isUntouched = patchBetween(before.animals[place], animal) === undefined;
    return isUntouched && hasOnlyDrifted(animal, asStored) && !isRestingStud(asStored, zoo) ? asStored : animal;
  });
  return {
    ...zoo,
    animals,
    visitors: stored.visitors.map((visitor) => withSpending(visitor, zoo.visitors)),
    dirt: withSweeping(stored.dirt, zoo.dirt),
  };
}

/** Hirers reckon the end of its rest from its age at the zoo's last commit. */
function isRestingStud({ id, age, restedAt }: Resident, { studs }: Zoo): boolean {
  return age < restedAt && studs.some(({ animal_id }) => animal_id === id);
}

/** A meal or a treatment has been paid for, so it is kept. */
function hasOnlyDrifted(animal: Resident, stored: Resident): boolean {
  if (animal.hunger < stored.hunger || animal.health > stored.health) return false;
  return STEADY.every((field) => patchBetween(stored[field], animal[field]) === undefined);
}

/** What a visitor has spent is in the purse, so it must not be spent again. One who has left spends no more. */
function withSpending(stored: Visitor, present: readonly Visitor[]): Visitor {
  const now = present.find(({ number }) => number === stored.number);
  if (!now) return { ...stored, hasTicket: false, donation: stored.donation === "none" ? "none" : "given" };
  const donation = now.donation === "given" ? "given" : stored.donation;
  return { ...stored, hasPassedShop: now.hasPassedShop, donation };
}

function withSweeping(stored: number[], present: readonly number[]): number[] {
  const isSwept = stored.some((dirt, index) => (present[index] ?? 0) < dirt);
  return isSwept ? stored.map((dirt, index) => Math.min(dirt, present[index] ?? 0)) : stored;
}
