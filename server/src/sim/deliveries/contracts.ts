import { nativesOf, SPECIES } from "@builazoo/shared/catalog/species";
import { CONTRACT_STAR_FACTORS, CONTRACT_TERMS, CONTRACTS } from "@builazoo/shared/economy";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { type Animal, type Rarity, stageOf } from "@builazoo/shared/rules/animals/animal";
import { catchmentOf } from "@builazoo/shared/rules/map/cities";
import {
  type Applicant,
  CONTRACT_KINDS,
  type Contract,
  type ContractKind,
} from "@builazoo/shared/rules/market/contracts";
import { oddsOf } from "@builazoo/shared/rules/odds";
import { type Dice, draw, pick, roll, rollId } from "../dice.ts";
import { earn } from "../owner/purse.ts";
import type { Zoo } from "../zoo.ts";

/** A species, colour and rarity that some living animal has. */
export type Strain = Pick<Animal, "type" | "colorId" | "rarity">;

/** What the cities know of the world. */
export interface CityKnowledge {
  readonly alive: readonly Strain[];
  /** What a newcomer could buy and deliver at once, the best first. */
  readonly onSale: readonly { readonly type: Animal["type"]; readonly price: number }[];
  diceFor(tick: number): Dice;
}

type Ask = Pick<Contract, "kind" | "species" | "color_id" | "least_rarity">;

const LONGEST_TICKS = Math.max(...Object.values(CONTRACT_TERMS).map(({ ticks }) => ticks));

export function areContractsDue({ nextContractAt, worldTick }: Zoo): boolean {
  return (nextContractAt ?? 0) <= worldTick;
}

/**
 * Drops the contracts that have ended, and adds those that have come since the last time. A zoo that was closed finds
 * the ones that it would still have had it been open.
 */
export function renewContracts(zoo: Zoo, known: CityKnowledge): ZooEvent[] {
  const had = new Set(zoo.contracts);
  if (zoo.nextContractAt === null) addFirstContracts(zoo, known);
  const { everyTicks } = CONTRACTS;
  let tick = zoo.nextContractAt ?? zoo.worldTick + everyTicks;
  tick += everyTicks * Math.max(0, Math.floor((zoo.worldTick - tick - LONGEST_TICKS) / everyTicks));
  for (; tick <= zoo.worldTick; tick += everyTicks) {
    const dice = known.diceFor(tick);
    zoo.contracts = zoo.contracts.filter(({ expires_at }) => expires_at > tick);
    zoo.contracts.push(contractFor(zoo, drawAsk(zoo, known.alive, dice), tick, dice));
  }
  zoo.nextContractAt = tick;
  return zoo.contracts
    .filter((contract) => !had.has(contract))
    .map((contract) => ({ type: "contract_offered", contract }));
}

export function applicantOf(zoo: Pick<Zoo, "id">, animal: Animal): Applicant {
  return { ...animal, stage: stageOf(animal), isHomeBred: animal.breederId === zoo.id };
}

export function collectBreederShare(
  zoo: Zoo,
  share: Omit<Extract<ZooEvent, { type: "breeder_paid" }>, "type">,
): ZooEvent {
  earn(zoo, share.coins, "breeder_shares");
  return { type: "breeder_paid", ...share };
}

function addFirstContracts(zoo: Zoo, { alive, onSale, diceFor }: CityKnowledge): void {
  const dice = diceFor(zoo.worldTick);
  const sure = onSale.slice(0, CONTRACTS.first.onSale);
  for (let place = 0; place < CONTRACTS.first.count; place++) {
    const offer = sure[place];
    const contract = contractFor(zoo, offer ? anyOf(offer.type) : drawAsk(zoo, alive, dice), zoo.worldTick, dice);
    // A first delivery pays, even in a world where all that is on sale is dear.
    if (offer) contract.coins = Math.max(contract.coins, offer.price + CONTRACTS.first.leastProfit);
    zoo.contracts.push(contract);
  }
}

function contractFor(zoo: Zoo, ask: Ask, tick: number, dice: Dice): Contract {
  const { coins, renown, ticks } = CONTRACT_TERMS[ask.kind];
  const stars = ask.kind === "variant" ? CONTRACT_STAR_FACTORS[ask.least_rarity] : 1;
  const pay = Math.round(coins * stars * (1 + CONTRACTS.spread * (2 * roll(dice) - 1)));
  const { name, x, y } = draw(dice, oddsOf(catchmentOf(zoo.position).map(({ city, pull }) => [city, pull])));
  return {
    id: rollId(dice),
    ...ask,
    coins: pay,
    renown,
    city: { name, x, y },
    offered_at: tick,
    expires_at: tick + ticks,
  };
}

/** What each kind could ask for, if it were drawn from this strain. */
const ASKS: Readonly<Record<ContractKind, (strain: Strain, alive: readonly Strain[]) => Ask[]>> = {
  species: ({ type }) => [anyOf(type)],
  variant: ({ type, colorId, rarity }) => [
    // The natural coat would ask for no more than the species does.
    ...(colorId === SPECIES[type].nativeBiome ? [] : [{ ...anyOf(type), kind: "variant" as const, color_id: colorId }]),
    ...(rarity >= CONTRACTS.leastStars ? [{ ...anyOf(type), kind: "variant" as const, least_rarity: rarity }] : []),
  ],
  // One star more than the best of its colour: a cross with a rarer mate gives that, or a lucky one with an equal.
  breeding: ({ type, colorId, rarity }, alive) => {
    const isOutdone = alive.some((other) => other.type === type && other.colorId === colorId && other.rarity > rarity);
    if (rarity === 5 || isOutdone) return [];
    return [{ kind: "breeding", species: type, color_id: colorId, least_rarity: (rarity + 1) as Rarity }];
  },
};

function drawAsk(zoo: Zoo, alive: readonly Strain[], dice: Dice): Ask {
  const isBreeding = zoo.contracts.some(({ kind }) => kind === "breeding");
  const kinds = CONTRACT_KINDS.filter((kind) => kind !== "breeding" || !isBreeding);
  const kind = draw(dice, oddsOf(kinds.map((kind) => [kind, CONTRACT_TERMS[kind].share])));
  const wantsLocal = roll(dice) < CONTRACTS.localShare;
  const isAskedFor = new Set(zoo.contracts.map(({ species }) => species));
  const fitting = alive.filter(({ type }) => (SPECIES[type].nativeBiome === zoo.region) === wantsLocal);
  const fresh = fitting.filter(({ type }) => !isAskedFor.has(type));

  const drawFrom = (kind: ContractKind, strains: readonly Strain[]): Ask | undefined => {
    // Each is as likely as any other, however many animals would meet it, so that cities ask for what few zoos have.
    const asks = distinct(strains.flatMap((strain) => ASKS[kind](strain, alive)));
    return asks.length > 0 ? pick(dice, asks) : undefined;
  };
  // A small world may have nothing that fits, and then the city asks for less.
  const ask = drawFrom(kind, fresh) ?? drawFrom(kind, fitting) ?? drawFrom(kind, alive) ?? drawFrom("species", alive);
  return ask ?? anyOf(pick(dice, nativesOf(zoo.region)).id);
}

function distinct(asks: readonly Ask[]): Ask[] {
  return [...new Map(asks.map((ask) => [`${ask.species} ${ask.color_id} ${ask.least_rarity}`, ask])).values()];
}

function anyOf(species: Ask["species"]): Ask {
  return { kind: "species", species, color_id: null, least_rarity: 1 };
}
