import { gradeOf } from "@builazoo/shared/catalog/facilities";
import type { Intention } from "@builazoo/shared/protocol/commands";
import { bestPenFor } from "@builazoo/shared/rules/housing";
import { KEEPERS } from "@builazoo/shared/rules/keepers";
import { EGGS } from "@builazoo/shared/rules/loot";
import { nextPenSite, penDesignFor, priceOfPen } from "@builazoo/shared/rules/ready-pens";
import { terrainOf } from "@builazoo/shared/rules/terrain";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { marketValue } from "@builazoo/shared/rules/worth";
import type { ShownOffer } from "../market/browse.ts";
import { type Dice, pick, roll } from "../sim/dice.ts";
import { ownedBy, type Zoo } from "../sim/zoo.ts";

/** What a bot knows when it decides: no more than a player would. */
export interface Outlook {
  readonly zoo: Zoo;
  readonly offers: readonly ShownOffer[];
  /** A player's offer listed after this tick is left for other players to see first. */
  readonly freshAfter: number;
  readonly dice: Dice;
}

/** One concern of a bot: at most one command a turn. */
export type Habit = (outlook: Outlook) => Intention | undefined;

const STOCK = { keep: 4, restockUnder: 8, surplusOver: 16 };
/** One on show and one behind it, so that a sale leaves no gap on the map. */
const OFFERS_KEPT = 2;
const RESERVE = 40;
const FAILING_HEALTH = 70;
const MARKUP = { least: 0.7, most: 1.3 };
const STALE_AFTER = TICKS_PER_DAY;
/** Shares of value. Between bots only bargains move, and slowly, so that players get to see them. */
const PAYS_UP_TO = { player: 1.1, bot: 0.9 };
const CHANCE_TO_SHOP = { player: 0.25, bot: 0.05 };

function reopenShelter({ zoo }: Outlook): Intention | undefined {
  const sheltered = zoo.animals.find((animal) => animal.place === "shelter");
  return sheltered && { type: "leave_shelter", animal_id: sheltered.id };
}

function houseArrivals({ zoo }: Outlook): Intention | undefined {
  const terrain = terrainOf(zoo.plot);
  const homeless = zoo.animals.find(
    (animal) => animal.place === "reception" && !animal.isHeld && !bestPenFor(terrain, animal, zoo.animals),
  );
  if (!homeless || !nextPenSite(zoo.plot, zoo.animals)) return undefined;
  return canSpare(zoo, priceOfPen(penDesignFor(homeless), zoo.researched))
    ? { type: "build_pen", animal_id: homeless.id }
    : undefined;
}

/** At the reception it is safe, and the first to be put on sale. */
function rescueTheFailing({ zoo }: Outlook): Intention | undefined {
  const failing = zoo.animals.find(({ place, health }) => place === "pen" && health < FAILING_HEALTH);
  const [tile] = terrainOf(zoo.plot).yard;
  return failing && tile && { type: "move_animal", animal_id: failing.id, ...tile };
}

function hireAKeeper({ zoo }: Outlook): Intention | undefined {
  return zoo.keepers.length === 0 && canSpare(zoo, KEEPERS.hiringPrice) ? { type: "hire_keeper" } : undefined;
}

function withdrawStale({ zoo }: Outlook): Intention | undefined {
  const [shown] = zoo.offers;
  return shown && zoo.worldTick - shown.listedAt > STALE_AFTER
    ? { type: "cancel_offer", offer_id: shown.id }
    : undefined;
}

export function offerAnimal({ zoo, dice }: Outlook): Intention | undefined {
  const listable = zoo.animals.filter((animal) => animal.listableAt <= zoo.tick);
  if (zoo.offers.length >= OFFERS_KEPT || zoo.animals.length <= STOCK.keep || listable.length === 0) return undefined;
  const homeless = listable.filter((animal) => animal.place === "reception");
  const animal = pick(dice, homeless.length > 0 ? homeless : listable);
  const markup = MARKUP.least + roll(dice) * (MARKUP.most - MARKUP.least);
  return { type: "list_animal", animal_id: animal.id, price: Math.round(marketValue(animal) * markup) };
}

function shop({ zoo, offers, freshAfter, dice }: Outlook): Intention | undefined {
  if (zoo.trips.length >= gradeOf(zoo.levels, "truck").slots) return undefined;
  const mood = roll(dice);
  const tempting = offers.filter(({ sellerIsBot, price, animal, listedTick }) => {
    const seller = sellerIsBot ? "bot" : "player";
    if (mood >= CHANCE_TO_SHOP[seller] || (!sellerIsBot && listedTick > freshAfter)) return false;
    return price <= marketValue(animal) * PAYS_UP_TO[seller] && canSpare(zoo, price);
  });
  if (tempting.length === 0) return undefined;
  const { id, price } = pick(dice, tempting);
  return { type: "buy_offer", offer_id: id, price };
}

function restock({ zoo }: Outlook): Intention | undefined {
  const isShort = ownedBy(zoo).length < STOCK.restockUnder && zoo.lab.eggs > 0;
  return isShort && canSpare(zoo, EGGS.local.price) ? { type: "buy_egg", kind: "local" } : undefined;
}

function releaseSurplus({ zoo }: Outlook): Intention | undefined {
  if (zoo.animals.length <= STOCK.surplusOver) return undefined;
  const cheapest = zoo.animals.reduce((least, animal) => (marketValue(animal) < marketValue(least) ? animal : least));
  return { type: "release_animal", animal_id: cheapest.id };
}

function canSpare(zoo: Zoo, price: number): boolean {
  return zoo.coins - price >= RESERVE;
}

/** In the order in which a turn goes through them. */
export const HABITS: readonly Habit[] = [
  reopenShelter,
  rescueTheFailing,
  houseArrivals,
  hireAKeeper,
  withdrawStale,
  offerAnimal,
  shop,
  restock,
  releaseSurplus,
];
