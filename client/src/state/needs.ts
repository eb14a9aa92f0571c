import type { Intention } from "@builazoo/shared/protocol/commands";
import { groundAt, type Pen } from "@builazoo/shared/rules/land/terrain";
import { remembered } from "../remembered.ts";
import { conditionOf, dwellersOf, type Trouble } from "./condition.ts";
import { type Remedy, remediesFor } from "./remedies.ts";
import type { AnimalView, Estate } from "./views.ts";

type Matter = Trouble | "resting";

/** Animals that one tap helps, or that have the same trouble and no such remedy. */
export interface Need {
  readonly key: string;
  readonly matters: readonly Matter[];
  readonly animals: readonly AnimalView[];
  /** Its price is that of all the intentions. */
  readonly remedy?: Omit<Remedy, "intention"> & { readonly intentions: readonly Intention[] };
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
    const key = remedy ? `${remedy.label} ${targetOf(remedy.intention, animal, estate)}` : matter;
    remembered(groups, key, () => []).push({ animal, matter, remedy });
  }
  return [...groups].map(([key, cases]) => needOf(key, cases, estate));
}

/** A pen is built for one variant, and a move takes one species to one pen. Other remedies serve any animal. */
function targetOf(intention: Intention, { type, color_id }: AnimalView, estate: Estate): string {
  if (intention.type === "build_pen") return `${type} ${color_id}`;
  return intention.type === "move_animal" && penAt(intention, estate) ? `${type} ${intention.x} ${intention.y}` : "";
}

function needOf(key: string, cases: readonly Case[], estate: Estate): Need {
  const { remedy } = cases[0] as Case;
  const matters = [...new Set(cases.map(({ matter }) => matter))];
  const animals = cases.map(({ animal }) => animal);
  if (!remedy) return { key, matters, animals };
  const all = cases.flatMap((each) => each.remedy?.intention ?? []);
  const intentions = withoutExcess(all, matters, estate);
  const price = remedy.price === undefined ? {} : { price: remedy.price * intentions.length };
  return { key, matters, animals, remedy: { label: remedy.label, icon: remedy.icon, ...price, intentions } };
}

/** Of intentions of one type, those that it takes to put these matters right. */
function withoutExcess(intentions: readonly Intention[], matters: readonly Matter[], estate: Estate): Intention[] {
  const first = intentions[0] as Intention;
  // Those that must be parted would only meet again in their new place.
  if (matters.includes("crowding") || matters.includes("enemies")) return [first];
  switch (first.type) {
    case "build_pen":
    case "upgrade":
      return [first];
    case "move_animal": {
      const pen = penAt(first, estate);
      return intentions.slice(0, pen && pen.capacity - dwellersOf(pen, estate).length);
    }
    case "clean_pen":
    case "place_feeder":
      return [...new Map(intentions.map((intention) => [penAt(intention, estate), intention])).values()];
    default:
      return [...intentions];
  }
}

function penAt(intention: Intention, { terrain }: Estate): Pen | undefined {
  return "x" in intention ? groundAt(terrain, intention.x, intention.y)?.pen : undefined;
}
