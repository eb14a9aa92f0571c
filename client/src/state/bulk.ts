import { MEAL, TREATMENT } from "@builazoo/shared/economy";
import type { Intention } from "@builazoo/shared/protocol/commands";
import type { Pen } from "@builazoo/shared/rules/land/terrain";
import { canBeHealed, canEat, dwellersOf } from "./condition.ts";
import type { AnimalView, Estate } from "./views.ts";

export const BULK_ACTIONS = ["feed", "heal", "bar", "allow", "sell", "release"] as const;
/** One of the actions, or a move to a pen. */
export type BulkAction = (typeof BULK_ACTIONS)[number] | Pen;

export interface Batch {
  readonly intentions: readonly Intention[];
  readonly price: number;
}

/** The going prices, and the stall's free places. */
export interface Selling {
  readonly priceOf: (animal: AnimalView) => number;
  readonly places: number;
}

/** One command for each animal that the action would change. The others are passed over, and not paid for. */
export function planBatch(action: BulkAction, animals: readonly AnimalView[], estate: Estate, selling: Selling): Batch {
  const each = (applies: (animal: AnimalView) => boolean, intend: (animal: AnimalView) => Intention): Intention[] =>
    animals.filter(applies).map(intend);
  const priced = (intentions: Intention[], price = 0): Batch => ({ intentions, price: price * intentions.length });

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
    case "sell": {
      const isListable = ({ listable_at }: AnimalView): boolean => listable_at === 0;
      const listings = each(isListable, (animal) => ({
        type: "list_animal",
        animal_id: animal.id,
        price: selling.priceOf(animal),
      }));
      return priced(listings.slice(0, selling.places));
    }
    case "release":
      return priced(animals.map(({ id }) => ({ type: "release_animal", animal_id: id })));
    default:
      return priced(movesInto(action, animals, estate));
  }
}

/** As many as it has room for, spread over its tiles. */
function movesInto(pen: Pen, animals: readonly AnimalView[], estate: Estate): Intention[] {
  const dwellers = dwellersOf(pen, estate);
  const movers = animals
    .filter((animal) => animal.stage !== "egg" && !dwellers.includes(animal))
    .slice(0, pen.capacity - dwellers.length);
  return movers.flatMap(({ id }, index) => {
    const tile = pen.tiles[Math.floor(((index + 0.5) * pen.tiles.length) / movers.length)];
    return tile ? [{ type: "move_animal", animal_id: id, x: tile.x, y: tile.y }] : [];
  });
}
