import type { SpeciesId } from "@builazoo/shared/catalog/species";
import { BOT_BUYING } from "@builazoo/shared/economy";
import { type Animal, RARITIES, type Rarity } from "@builazoo/shared/rules/animals/animal";
import { derived } from "@builazoo/shared/rules/derived";
import { type Contract, lackOf } from "@builazoo/shared/rules/market/contracts";
import { applicantOf } from "../sim/deliveries/contracts.ts";
import type { Resident } from "../sim/zoo.ts";
import { canPair, HERD, isBreedingStock, isEndangered, type Line, stockOf } from "./stock.ts";
import type { Appraisal, Situation } from "./strategy.ts";

/** An animal that a bot lacks. It looks for one on its own stall, then on the others, and then orders one. */
export interface Need extends Appraisal {
  /** What an order for it asks for. */
  readonly wish: Wish;
  readonly mostCoins: number;
  fits(animal: Animal): boolean;
}

interface Wish {
  readonly species: SpeciesId;
  readonly color_id?: number;
  readonly least_rarity: Rarity;
  readonly not_kin_to?: string;
}

/** The most pressing first: a line that could die out, then the contracts by their pay, then better blood. */
export const needsOf = derived((situation: Situation): Need[] => {
  const { lines } = stockOf(situation);
  const contracts = situation.zoo.contracts.toSorted((a, b) => b.coins - a.coins);
  // Taken off their stalls, the last of a species would only grow old apart.
  const canRestart = ({ species, founder }: Line): boolean =>
    founder !== undefined || (situation.census.get(species.id) ?? 0) >= HERD;
  return [
    ...lines
      .filter(({ aim, mate }) => !mate && (aim === "supply" || aim === "rarity"))
      .filter(canRestart)
      .map(forAMate),
    ...lines.flatMap((line) => (line.contract ? forBreeding(line, line.contract) : [])),
    ...contracts.flatMap((contract) => forDelivery(contract, situation)),
    ...lines.filter(({ aim, mate }) => !mate && aim === "signature").map(forAMate),
    ...lines.filter(({ aim, mate, commons }) => aim === "supply" && mate && commons === 0).map(forACommon),
  ];
});

/** Those on the grounds that it would give up for a contract, the least needed first. */
export function expendable(situation: Situation): Resident[] {
  const { kept, spare, lines } = stockOf(situation);
  const isLastHope = (animal: Animal): boolean => lines.some(({ herd, mate }) => !mate && herd.includes(animal));
  return [...cheapestFirst(spare, situation), ...kept.filter((animal) => !isLastHope(animal))];
}

export function cheapestFirst<Who extends Animal>(animals: readonly Who[], { prices }: Situation): Who[] {
  return animals.toSorted((a, b) => prices.of(a) - prices.of(b));
}

/** Whether the animal would do for the contract, and is not worth far more than its pay. */
export function wouldDeliver(contract: Contract, animal: Animal, { zoo, prices }: Situation): boolean {
  if (animal.type !== contract.species || lackOf(contract, applicantOf(zoo, animal))) return false;
  return prices.of(animal) <= contract.coins * BOT_BUYING.shares.contract;
}

function forAMate(line: Line): Need {
  const { species, colorId, founder } = line;
  return {
    wish: { species: species.id, color_id: colorId, least_rarity: 1, not_kin_to: founder?.id },
    fits: (animal) => isBreedingStock(animal, line) && (!founder || canPair(founder, animal)),
    share: BOT_BUYING.shares.mate,
    mostCoins: Number.POSITIVE_INFINITY,
    reason: `Its ${species.id} line has no pair`,
  };
}

function forACommon(line: Line): Need {
  const need = forAMate({ ...line, founder: line.mate });
  return {
    ...need,
    fits: (animal) => animal.rarity === 1 && need.fits(animal),
    reason: `It has no common ${line.species.id}`,
  };
}

/** A parent in the colour and within a star of what is asked for, and then a mate that is rare enough. */
function forBreeding(line: Line, { least_rarity, coins }: Contract): Need[] {
  const { species, colorId, founder, mate } = line;
  const lesser = RARITIES.findLast((rarity) => rarity < least_rarity) ?? 1;
  const terms = {
    share: BOT_BUYING.shares.mate,
    mostCoins: coins / 2,
    reason: `To breed a ${species.id} for a contract`,
  };
  if (!founder || founder.rarity < lesser) {
    const fits = (animal: Animal): boolean =>
      isBreedingStock(animal, line) && animal.colorId === colorId && animal.rarity >= lesser;
    return [{ ...terms, fits, wish: { species: species.id, color_id: colorId, least_rarity: lesser } }];
  }
  if (mate && founder.rarity + mate.rarity >= lesser + least_rarity) return [];
  const need = forAMate(line);
  // Two of the lesser rarity can do it too, with luck.
  const least = mate && mate.rarity >= lesser ? least_rarity : lesser;
  const fits = (animal: Animal): boolean => animal.rarity >= least && need.fits(animal);
  return [{ ...terms, fits, wish: { ...need.wish, least_rarity: least } }];
}

function forDelivery(contract: Contract, situation: Situation): Need[] {
  const { kind, species, color_id, least_rarity, coins, city } = contract;
  if (kind === "breeding" || isEndangered(species, situation)) return [];
  const fits = (animal: Animal): boolean => wouldDeliver(contract, animal, situation);
  const { animals, trips } = situation.zoo;
  const isInHand = animals.some(fits) && expendable(situation).some(fits);
  if (isInHand || trips.some(({ animal }) => fits(animal))) return [];
  const wish = { species, color_id: color_id ?? undefined, least_rarity };
  const reason = `${city.name} pays ${coins} for a ${species}`;
  return [{ wish, fits, reason, share: BOT_BUYING.shares.contract, mostCoins: coins * BOT_BUYING.shareOfPay }];
}
