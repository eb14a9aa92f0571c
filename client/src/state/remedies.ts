import { CLEANING_PRICE, MEAL, TREATMENT } from "@builazoo/shared/economy";
import type { Intention } from "@builazoo/shared/protocol/commands";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { gainFrom, needsCare, refuseCare } from "@builazoo/shared/rules/animals/care";
import type { Tile } from "@builazoo/shared/rules/land/plot";
import type { Pen } from "@builazoo/shared/rules/land/terrain";
import type { IconName } from "../art/scenery/icons.ts";
import { t } from "../i18n/language.ts";
import { patientOf } from "./condition.ts";
import type { AnimalView, Estate } from "./views.ts";

/** One tap that puts a trouble right. */
export interface Remedy {
  readonly label: string;
  readonly icon: IconName;
  readonly price?: number;
  readonly intentions: readonly Intention[];
  /** The pen that it refits, as that will be. */
  readonly refitted?: Pen;
}

/** A remedy that is a single command. */
export type Deed = Omit<Remedy, "intentions"> & { readonly intention: Intention };

export function mealFor({ id }: AnimalView): Deed {
  return {
    label: t("action.feed"),
    icon: "drumstick",
    price: MEAL.price,
    intention: { type: "feed_animal", animal_id: id },
  };
}

export function treatmentOf({ id }: AnimalView): Deed {
  return {
    label: t("action.heal"),
    icon: "heart",
    price: TREATMENT.price,
    intention: { type: "heal_animal", animal_id: id },
  };
}

/** The event that a meal or a treatment will bring, if nothing stands in its way. */
export function foreseenCare(intention: Intention, { zoo }: Estate): ZooEvent | undefined {
  if (intention.type !== "feed_animal" && intention.type !== "heal_animal") return undefined;
  const care = intention.type === "feed_animal" ? "feed" : "heal";
  const animal = zoo.animals[intention.animal_id];
  if (!animal) return undefined;
  const patient = patientOf(animal);
  if (!needsCare(care, patient) || refuseCare(care, patient, zoo.office?.coins ?? 0)) return undefined;
  return {
    type: care === "feed" ? "animal_fed" : "animal_healed",
    animal_id: animal.id,
    name: animal.name,
    species: animal.type,
    gain: gainFrom(care, patient),
  };
}

export function cleaningFor({ x, y }: AnimalView): Deed {
  return { label: t("action.clean"), icon: "broom", price: CLEANING_PRICE, intention: { type: "clean_pen", x, y } };
}

export function moveInto(pen: Pen, animal: AnimalView): Intention {
  return { type: "move_animal", animal_id: animal.id, ...middleOf(pen) };
}

export function middleOf({ tiles }: Pen): Tile {
  const { x, y } = tiles[tiles.length >> 1] as Tile;
  return { x, y };
}

export function vacantYardTile({ terrain, animals }: Estate): Tile {
  const isVacant = ({ x, y }: Tile): boolean => !animals.some((other) => other.x === x && other.y === y);
  const { x, y } = terrain.yard.find(isVacant) ?? (terrain.yard[0] as Tile);
  return { x, y };
}
