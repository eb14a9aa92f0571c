import { nextGradeOf } from "@builazoo/shared/catalog/facilities";
import { CLEANING_PRICE, MEAL, TREATMENT, WORKS_PRICES } from "@builazoo/shared/economy";
import type { Intention } from "@builazoo/shared/protocol/commands";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { needsCare, refuseCare } from "@builazoo/shared/rules/animals/care";
import { bestPenFor, hasRightCompany } from "@builazoo/shared/rules/land/housing";
import type { Tile } from "@builazoo/shared/rules/land/plot";
import { nextPenSite, penDesignFor, priceOfPen } from "@builazoo/shared/rules/land/ready-pens";
import { groundAt, type Pen } from "@builazoo/shared/rules/land/terrain";
import { rankNeededFor } from "@builazoo/shared/rules/renown";
import type { IconName } from "../art/scenery/icons.ts";
import { t } from "../i18n/language.ts";
import { breedOf, patientOf, type Remark, type Trouble } from "./condition.ts";
import type { AnimalView, Estate } from "./views.ts";

/** One tap that puts a trouble right. */
export interface Remedy {
  readonly label: string;
  readonly icon: IconName;
  readonly price?: number;
  readonly intention: Intention;
}

/** The best first. Where a pen is at fault, the last costs nothing, so that an empty purse never dooms an animal. */
export function remediesFor(matter: Trouble | Remark, animal: AnimalView, estate: Estate): Remedy[] {
  const animal_id = animal.id;
  const rest = animal.place === "pen" ? restAtReception(animal, estate) : [];
  switch (matter) {
    case "illness":
      return [treatmentOf(animal), ...rest];
    case "hunger":
      return [mealFor(animal), ...rest];
    case "filthy":
      return [cleaningFor(animal)];
    case "sheltered":
      return [{ label: t("action.leaveShelter"), icon: "house", intention: { type: "leave_shelter", animal_id } }];
    case "unfed":
      return [...addFeeder(animal, estate), ...rest];
    case "alone":
    case "solitude":
      return [...moveToBetterPen(animal, estate, true), ...rest];
    case "crowding":
      return [...moveToBetterPen(animal, estate, true), ...buildPen(animal, estate)].slice(0, 1);
    default:
      return [...[...moveToBetterPen(animal, estate, false), ...buildPen(animal, estate)].slice(0, 1), ...rest];
  }
}

export function mealFor({ id }: AnimalView): Remedy {
  return {
    label: t("action.feed"),
    icon: "drumstick",
    price: MEAL.price,
    intention: { type: "feed_animal", animal_id: id },
  };
}

export function treatmentOf({ id }: AnimalView): Remedy {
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
  };
}

export function cleaningFor({ x, y }: AnimalView): Remedy {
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

function moveToBetterPen(animal: AnimalView, { terrain, animals }: Estate, isForCompany: boolean): Remedy[] {
  const others = animals.filter((other) => other.id !== animal.id);
  const pen = bestPenFor(terrain, breedOf(animal), others);
  if (!pen || pen === groundAt(terrain, animal.x, animal.y)?.pen) return [];
  if (isForCompany && !hasRightCompany(terrain, pen, breedOf(animal), others)) return [];
  const label = t(isForCompany && animal.company !== "crowded" ? "action.join" : "action.rehouse");
  return [{ label, icon: "move", intention: moveInto(pen, animal) }];
}

function buildPen(animal: AnimalView, { terrain, animals, levels, researched, rank }: Estate): Remedy[] {
  const site = nextPenSite(terrain.plot, animals);
  if (!site) {
    const price = nextGradeOf(levels, "plot")?.price;
    const intention: Intention = { type: "upgrade", facility: "plot" };
    const isAllowed = rankNeededFor("plot", levels.plot + 1) <= rank;
    return price && isAllowed ? [{ label: t("action.growPlot"), icon: "fence", price, intention }] : [];
  }
  const replacesAPen = groundAt(terrain, site.x + 1, site.y + 2)?.pen;
  return [
    {
      label: t(replacesAPen ? "action.rebuildPen" : "action.buildPen"),
      icon: "fence",
      price: priceOfPen(penDesignFor(breedOf(animal)), researched),
      intention: { type: "build_pen", animal_id: animal.id },
    },
  ];
}

function addFeeder(animal: AnimalView, { terrain }: Estate): Remedy[] {
  const [corner] = groundAt(terrain, animal.x, animal.y)?.pen?.tiles ?? [];
  if (!corner) return [];
  const intention: Intention = { type: "place_feeder", x: corner.x, y: corner.y };
  return [{ label: t("action.placeFeeder"), icon: "feeder", price: WORKS_PRICES.feeder, intention }];
}

function restAtReception(animal: AnimalView, estate: Estate): Remedy[] {
  const intention: Intention = { type: "move_animal", animal_id: animal.id, ...vacantYardTile(estate) };
  return [{ label: t("action.rest"), icon: "house", intention }];
}
