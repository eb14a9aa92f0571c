import type { Intention, IntentionOf } from "@builazoo/shared/protocol/commands";
import { CROWD } from "@builazoo/shared/rules/animals/needs";
import { remembered } from "../remembered.ts";
import { remediesFor } from "./advice.ts";
import { conditionOf, dwellersOf, penOf, type Trouble } from "./condition.ts";
import { isSocial } from "./homes.ts";
import type { Remedy } from "./remedies.ts";
import type { AnimalView, Estate } from "./views.ts";

type Matter = Trouble | "resting";

/** Animals that one tap helps, or that have the same trouble and no such remedy. */
export interface Need {
  readonly key: string;
  readonly matters: readonly Matter[];
  readonly animals: readonly AnimalView[];
  readonly remedy?: Remedy;
}

interface Case {
  readonly animal: AnimalView;
  readonly matter: Matter;
  readonly remedy: Remedy | undefined;
}

/** Each remedy once, for all the animals that it would help. */
export function needsIn(estate: Estate): Need[] {
  const groups = new Map<string, Case[]>();
  for (const animal of estate.animals) {
    const { troubles, remark } = conditionOf(animal, estate);
    const matter = troubles[0] ?? (remark === "resting" ? remark : undefined);
    if (!matter) continue;
    const [remedy] = remediesFor(matter, animal, estate);
    const key = remedy ? `${remedy.label} ${targetOf(remedy, animal, estate)}` : matter;
    remembered(groups, key, () => []).push({ animal, matter, remedy });
  }
  return [...groups].map(([key, cases]) => needOf(key, cases, estate));
}

/** A pen is built for one variant, a move takes one species to one pen, and a refit is of one pen. */
function targetOf({ intentions }: Remedy, { type, color_id }: AnimalView, estate: Estate): string {
  const targets = intentions.map((intention) => {
    if (intention.type === "build_pen") return `${type} ${color_id}`;
    if (intention.type === "move_animal")
      return penOf(intention, estate) ? `${type} ${intention.x} ${intention.y}` : "";
    return "x" in intention && !servesAnyDweller(intentions) ? JSON.stringify(intention) : "";
  });
  return targets.join();
}

function servesAnyDweller(intentions: readonly Intention[]): boolean {
  return intentions.every(({ type }) => type === "clean_pen" || type === "place_feeder");
}

function needOf(key: string, cases: readonly Case[], estate: Estate): Need {
  const { remedy } = cases[0] as Case;
  const matters = [...new Set(cases.map(({ matter }) => matter))];
  const animals = cases.map(({ animal }) => animal);
  return { key, matters, animals, ...(remedy && { remedy: forAll(remedy, cases, estate) }) };
}

/** The first case's remedy, with as much of the others' as it takes to help them too. */
function forAll(first: Remedy, cases: readonly Case[], estate: Estate): Remedy {
  const last = first.intentions.at(-1) as Intention;
  const lasts = cases.flatMap(({ remedy }) => remedy?.intentions.at(-1) ?? []);
  const each = (intentions: readonly Intention[]): Remedy => ({
    ...first,
    intentions,
    ...(first.price !== undefined && { price: first.price * intentions.length }),
  });
  // Those that must be parted would only meet again in their new place.
  if (cases.some(({ matter }) => matter === "crowding" || matter === "enemies")) return first;
  if (servesAnyDweller(first.intentions)) {
    return each([
      ...new Map(lasts.map((intention) => ["x" in intention && penOf(intention, estate), intention])).values(),
    ]);
  }
  if (last.type !== "move_animal") return last.type !== "build_pen" && "animal_id" in last ? each(lasts) : first;
  // Two lonely animals may have asked for the same companion.
  const moves = [...new Map(lasts.map((move) => [JSON.stringify(move), move])).values()];
  return {
    ...first,
    intentions: [...first.intentions.slice(0, -1), ...moves.slice(0, placesFor(cases, last, estate))],
  };
}

function placesFor(cases: readonly Case[], move: IntentionOf<"move_animal">, estate: Estate): number {
  const { animal, remedy } = cases[0] as Case;
  const pen = penOf(move, estate);
  if (!pen) return cases.length;
  const dwellers = dwellersOf(pen, estate);
  const free = (remedy?.refitted ?? pen).capacity - dwellers.length;
  return isSocial(animal)
    ? free
    : Math.min(free, Math.max(1, CROWD - dwellers.filter(({ type }) => type === animal.type).length));
}
