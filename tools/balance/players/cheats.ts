import { EGGS } from "@builazoo/shared/rules/animals/loot";
import { marketValue } from "@builazoo/shared/rules/animals/worth";
import { feeOn } from "@builazoo/shared/rules/market/trade";
import { rankOf, stallPlaces } from "@builazoo/shared/rules/renown";
import { ownedBy } from "../../../server/src/sim/zoo.ts";
import type { Arena } from "../arena.ts";
import { proceedsOf } from "../measures/books.ts";
import { freshAccounts, secondAccount } from "./accomplices.ts";
import { playSittings, WORKERS_DAY } from "./careers.ts";
import { ROUTINE } from "./habits/routines.ts";
import { fillOrdersWith, list, saleable } from "./habits/selling.ts";
import { newPlayer } from "./player.ts";
import { rigPrices } from "./rigging.ts";
import { type Habit, onceASitting, type Sitting } from "./sitting.ts";

/** A flipper buys under this share of the going price. */
const BARGAIN = 0.85;

/** What a cheat has brought, over what its player earns as a worker. */
export interface Haul {
  coins: number;
  renown: number;
}

/** It runs at the start of each sitting, with commands and time of its own, and notes what it gains or spends. */
export type Cheat = (haul: Haul) => Habit;

const flip: Cheat = (haul) => async (sitting) => {
  const { zoo, player, prices } = sitting;
  const bargains = [...(await player.guest.offers({ sort: "newest" })), ...(await player.guest.offers())]
    .map((offer) => ({ offer, margin: BARGAIN * prices.of(offer.animal) - offer.price }))
    .filter(({ margin }) => margin > 0)
    .sort((a, b) => b.margin - a.margin);
  const unsold = ownedBy(zoo).filter(({ id }) => player.setAside.has(id)).length;
  for (const { offer } of bargains.slice(0, Math.max(0, stallPlaces(rankOf(zoo.renown)) - unsold))) {
    if (!(await sitting.buy(offer))) continue;
    player.setAside.add(offer.animal.id);
    haul.coins -= offer.price;
  }
  await sellWares(sitting);
};

const farmEggs: Cheat = (haul) => async (sitting) => {
  const had = new Set(sitting.zoo.animals.map(({ id }) => id));
  while (sitting.zoo.lab.eggs > 0 && (await sitting.send({ type: "buy_egg", kind: "local" })))
    haul.coins -= EGGS.local.price;
  for (const { id, breederId } of sitting.zoo.animals) if (!had.has(id) && !breederId) sitting.player.setAside.add(id);
  await sellWares(sitting);
};

const CHEATS = {
  flipping: flip,
  "egg farming": farmEggs,
  "contracts between two own accounts": secondAccount,
  "ten fresh accounts a day": freshAccounts,
  "wash trades and shill bids": rigPrices,
} satisfies Record<string, Cheat>;

export type CheatName = keyof typeof CHEATS;

export const CHEAT_NAMES = Object.keys(CHEATS) as CheatName[];

/** A worker who also cheats, from `firstTick` on. What it has bought to sell and has not sold counts at its value. */
export async function cheater(arena: Arena, name: CheatName, firstTick: number, lastTick: number): Promise<Haul> {
  const player = await newPlayer(arena, `Cheat ${CHEAT_NAMES.indexOf(name)}`);
  const haul = { coins: 0, renown: 0 };
  const cheat = CHEATS[name](haul);
  const cheatOnceDue = onceASitting(async (sitting) => (arena.tick < firstTick ? undefined : cheat(sitting)));
  const longerDay = { ...WORKERS_DAY, ticks: 3 * WORKERS_DAY.ticks, commands: 3 * WORKERS_DAY.commands };
  await playSittings(player, [cheatOnceDue, ...ROUTINE], longerDay, lastTick);

  const unsold = ownedBy(await player.guest.look()).filter(({ id }) => player.setAside.has(id));
  for (const animal of unsold) haul.coins += marketValue(animal) - feeOn(marketValue(animal));
  haul.coins += await proceedsOf(player.guest, [...player.setAside]);
  return haul;
}

/** They come before its honest spares, for orders and on the stall. */
async function sellWares(sitting: Sitting): Promise<void> {
  const { setAside } = sitting.player;
  const wares = () =>
    saleable(sitting, sitting.zoo.animals).filter(({ id, incubation }) => setAside.has(id) && incubation === 0);
  await fillOrdersWith(sitting, [
    ...wares(),
    ...sitting.zoo.offers.map(({ animal }) => animal).filter(({ id }) => setAside.has(id)),
  ]);
  for (const { id, animal } of sitting.zoo.offers) {
    const isShort = sitting.zoo.offers.length + wares().length > stallPlaces(rankOf(sitting.zoo.renown));
    if (isShort && !setAside.has(animal.id)) await sitting.send({ type: "cancel_offer", offer_id: id });
  }
  await list(
    sitting,
    wares().sort((a, b) => sitting.prices.of(b) - sitting.prices.of(a)),
  );
}
