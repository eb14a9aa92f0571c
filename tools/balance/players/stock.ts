import { SPECIES } from "@builazoo/shared/catalog/species";
import { type Animal, stageOf } from "@builazoo/shared/rules/animals/animal";
import { areKin } from "@builazoo/shared/rules/animals/breeding";
import type { Contract } from "@builazoo/shared/rules/market/contracts";
import type { Resident, Zoo } from "../../../server/src/sim/zoo.ts";
import { bestMatch, couldServe, hasColor, meets } from "./matches.ts";
import type { Aim } from "./player.ts";
import type { Sitting } from "./sitting.ts";

/** The coins over the going price that it takes to part with one. */
const ATTACHMENT = { stud: 120, pair: 20, sharedByAllPairs: 160 };

/** A player's hatched animals, by what it keeps them for. None is in two lists. */
export interface Stock {
  /** Those that a contract asks for. */
  readonly promised: readonly Resident[];
  /** The parents that its aims depend on. */
  readonly studs: readonly Resident[];
  /** Two of a species, not kin, whose young it can sell; or one that waits for a mate from the lab. */
  readonly pairs: readonly Resident[];
  /** The dearest first. */
  readonly spare: readonly Resident[];
}

/** The breeding contract, which pays, comes before the ambition. */
export function aimsOf({ zoo, player }: Sitting): Aim[] {
  return [...zoo.contracts.filter(({ kind }) => kind === "breeding"), player.ambition ?? []].flat();
}

/** Health aside, since that can be mended. */
export function fits(contract: Contract, animal: Animal, zoo: Zoo): boolean {
  return meets(contract, animal) && (contract.kind !== "breeding" || animal.breederId === zoo.id);
}

export function worthOf({ coins, renown }: Contract, { player }: Sitting): number {
  return coins + renown * player.renownWorth;
}

export function stockOf(sitting: Sitting): Stock {
  const { zoo, prices, player } = sitting;
  const left = new Set(
    zoo.animals
      .filter(({ id, incubation }) => incubation === 0 && !player.setAside.has(id))
      .sort((a, b) => prices.of(b) - prices.of(a)),
  );
  const take = (animals: readonly (Resident | undefined)[]): Resident[] =>
    animals.filter((animal): animal is Resident => animal !== undefined && left.delete(animal));

  const studs = aimsOf(sitting).flatMap((aim) => take(studsFor(aim, [...left])));
  const promised = zoo.contracts.flatMap((contract) => take([[...left].findLast((one) => fits(contract, one, zoo))]));
  const pairs = [...new Set([...left].map(({ type }) => type))].flatMap((species) =>
    take(
      pairAmong(
        [...left].filter(({ type }) => type === species),
        zoo,
      ),
    ),
  );
  return { promised, studs, pairs, spare: [...left] };
}

/** The least that it would take for one of its animals. */
export function reservePrice(animal: Animal, { studs, pairs }: Stock, { prices }: Sitting): number {
  const isIn = (animals: readonly Animal[]): boolean => animals.some(({ id }) => id === animal.id);
  const asPaired = isIn(pairs) ? ATTACHMENT.pair + ATTACHMENT.sharedByAllPairs / pairs.length : 0;
  return prices.of(animal) + (isIn(studs) ? ATTACHMENT.stud : asPaired);
}

/** Its two best pairs, and the best of the colour and of any, which a later cross may need. */
function studsFor(aim: Aim, animals: readonly Resident[]): (Resident | undefined)[] {
  const herd = animals.filter((animal) => couldServe(aim, animal)).sort((a, b) => b.rarity - a.rarity);
  const first: readonly Resident[] = bestMatch(aim, herd)?.pair ?? [];
  const others = herd.filter((animal) => !first.includes(animal));
  return [...first, ...(bestMatch(aim, others)?.pair ?? []), herd.find((animal) => hasColor(aim, animal)), herd[0]];
}

function pairAmong(herd: readonly Resident[], { region }: Zoo): Resident[] {
  const fertile = herd.filter((animal) => stageOf(animal) !== "old");
  for (const animal of fertile) {
    const mate = fertile.find((other) => !areKin(animal, other));
    if (mate) return [animal, mate];
  }
  return fertile.filter(({ type }) => SPECIES[type].nativeBiome === region).slice(0, 1);
}
