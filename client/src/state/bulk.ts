import { MEAL, TREATMENT } from "@builazoo/shared/economy";
import type { Intention } from "@builazoo/shared/protocol/commands";
import { welcomes } from "@builazoo/shared/rules/land/housing";
import type { Pen } from "@builazoo/shared/rules/land/terrain";
import { t } from "../i18n/language.ts";
import { breedOf, canBeHealed, canEat, dwellersOf, penOf } from "./condition.ts";
import { movesIn } from "./enmity.ts";
import { distinct, hazardsOf } from "./hazards.ts";
import { upsetsBy } from "./upsets.ts";
import type { AnimalView, Estate } from "./views.ts";

export const BULK_ACTIONS = ["feed", "heal", "bar", "allow", "favour", "unfavour", "sell", "release"] as const;
/** One of the actions, or a move to a pen. */
export type BulkAction = (typeof BULK_ACTIONS)[number] | Pen;

export interface Batch {
  readonly intentions: readonly Intention[];
  readonly price: number;
  /** The favourites that were left out of a sale or a release. */
  readonly spared?: number;
}

/** The going prices, the stall's free places, and the favourites' ids. */
export interface Books {
  readonly priceOf: (animal: AnimalView) => number;
  readonly places: number;
  readonly favourites: readonly string[];
}

/** One command for each animal that the action would change. The others are passed over, and not paid for. */
export function planBatch(action: BulkAction, animals: readonly AnimalView[], estate: Estate, books: Books): Batch {
  const each = (applies: (animal: AnimalView) => boolean, intend: (animal: AnimalView) => Intention): Intention[] =>
    animals.filter(applies).map(intend);
  const priced = (intentions: Intention[], price = 0): Batch => ({ intentions, price: price * intentions.length });
  const isFavourite = ({ id }: AnimalView): boolean => books.favourites.includes(id);
  const spared = animals.filter(isFavourite).length;

  switch (action) {
    case "feed":
      return priced(
        each(canEat, ({ id }) => ({ type: "feed_animal", animal_id: id })),
        MEAL.price,
      );
    case "heal":
      return priced(
        each(canBeHealed, ({ id }) => ({ type: "heal_animal", animal_id: id })),
        TREATMENT.price,
      );
    case "bar":
    case "allow": {
      const allowed = action === "allow";
      const differs = ({ is_barred }: AnimalView): boolean => is_barred === allowed;
      return priced(each(differs, ({ id }) => ({ type: "allow_breeding", animal_id: id, allowed })));
    }
    case "favour":
    case "unfavour": {
      const is_favourite = action === "favour";
      const differs = (animal: AnimalView): boolean => isFavourite(animal) !== is_favourite;
      return priced(each(differs, ({ id }) => ({ type: "mark_favourite", animal_id: id, is_favourite })));
    }
    case "sell": {
      const isListable = (animal: AnimalView): boolean => animal.listable_at === 0 && !isFavourite(animal);
      const listings = each(isListable, (animal) => ({
        type: "list_animal",
        animal_id: animal.id,
        price: books.priceOf(animal),
      }));
      return { ...priced(listings.slice(0, Math.max(0, books.places))), spared };
    }
    case "release": {
      const isReleasable = (animal: AnimalView): boolean => !isFavourite(animal);
      return { ...priced(each(isReleasable, ({ id }) => ({ type: "release_animal", animal_id: id }))), spared };
    }
    default:
      return priced(movesInto(action, animals, estate));
  }
}

/** What the player should know first. Its figures agree with the batch, and not with the number of those selected. */
export function cautionOn(action: BulkAction, batch: Batch, animals: readonly AnimalView[], estate: Estate): string {
  if (batch.spared) return t("bulk.spared", { count: batch.spared });
  if (batch.intentions.length === 0) return t("bulk.none");
  return typeof action === "string" ? "" : cautionOnMove(batch, action, animals, estate);
}

function cautionOnMove({ intentions }: Batch, pen: Pen, animals: readonly AnimalView[], estate: Estate): string {
  const count = intentions.length;
  const hazards = hazardsOf(movesIn(intentions, estate), estate);
  const harmed = new Set(hazards.map(({ animal }) => animal.id)).size;
  const reasons = distinct(hazards).map(({ kind }) => t(`hazard.${kind}.name`).toLowerCase());
  const isShortOfRoom = count < candidatesFor(pen, animals, estate).length;
  const sentences = [
    ...(count < animals.length ? [t(isShortOfRoom ? "bulk.room" : "bulk.movable", { count })] : []),
    ...(harmed > 0
      ? [t(harmed === count ? "bulk.harmsAll" : "bulk.harms", { count, harmed, reasons: reasons.join(", ") })]
      : []),
    ...upsetsBy(intentions, estate),
  ];
  return sentences.join(" ");
}

function candidatesFor(pen: Pen, animals: readonly AnimalView[], estate: Estate): AnimalView[] {
  return animals.filter((animal) => animal.stage !== "egg" && penOf(animal, estate) !== pen);
}

/** As many as it has room for, those that it welcomes first, spread over its tiles. */
function movesInto(pen: Pen, animals: readonly AnimalView[], estate: Estate): Intention[] {
  const dwellers = dwellersOf(pen, estate);
  const isWelcome = (animal: AnimalView): number => Number(welcomes({ pen, dwellers }, breedOf(animal)));
  const movers = candidatesFor(pen, animals, estate)
    .sort((a, b) => isWelcome(b) - isWelcome(a))
    .slice(0, Math.max(0, pen.capacity - dwellers.length));
  return movers.flatMap(({ id }, index) => {
    const tile = pen.tiles[Math.floor(((index + 0.5) * pen.tiles.length) / movers.length)];
    return tile ? [{ type: "move_animal", animal_id: id, x: tile.x, y: tile.y }] : [];
  });
}
