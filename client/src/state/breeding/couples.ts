import {
  type Mate,
  type OwnObstacle,
  obstacleBetween,
  obstacleToPairing,
  ownObstacle,
} from "@builazoo/shared/rules/animals/breeding";
import { bestPenForPair, canShareAPen, penDesignForPair } from "@builazoo/shared/rules/land/couples";
import { hasPlaceForBaby, vacanciesIn } from "@builazoo/shared/rules/land/housing";
import { priceOfPen } from "@builazoo/shared/rules/land/ready-pens";
import { groundAt, type Pen } from "@builazoo/shared/rules/land/terrain";
import { breedOf } from "../condition.ts";
import { hasAPen, putAwayByPen, siteIn } from "../homes.ts";
import { type AnimalView, type Estate, pedigreeOf } from "../views.ts";

export type Couple = readonly [AnimalView, AnimalView];

/** What stands between two animals that could pair and their next baby, the lasting things first. */
export type Outlook =
  | { readonly kind: OwnObstacle | "sheltered"; readonly animal: AnimalView }
  | { readonly kind: "no_ground" | "apart" | "zoo_full" | "no_place" | "courting" };

/** A pen that they can be moved to, or else the price of a new one. */
export type Lodging =
  { readonly pen: Pen } | { readonly price: number; readonly replacesAPen: boolean; readonly putAway: number };

export function mateOf(animal: AnimalView): Mate {
  const { id, type, stage } = animal;
  return { id, type, stage, pedigree: pedigreeOf(animal), isResting: animal.rested_at > 0, isBarred: animal.is_barred };
}

export function isPair([a, b]: Couple): boolean {
  return a.partner_id === b.id;
}

export function pairsIn({ animals, zoo }: Estate): Couple[] {
  return animals.flatMap((animal): Couple[] => {
    const partner = zoo.animals[animal.partner_id];
    return partner && animal.id < partner.id ? [[animal, partner]] : [];
  });
}

export function canPair([a, b]: Couple): boolean {
  const areHatched = a.stage !== "egg" && b.stage !== "egg";
  return areHatched && canShareAPen(a.color_id, b.color_id) && !obstacleToPairing(mateOf(a), mateOf(b));
}

/** A bar is no matter, since pairing lifts it. */
export function canBreedNow([a, b]: Couple): boolean {
  return canPair([a, b]) && !obstacleBetween({ ...mateOf(a), isBarred: false }, { ...mateOf(b), isBarred: false });
}

export function outlookOf(couple: Couple, { terrain, animals }: Estate, isZooFull: boolean): Outlook {
  const [a, b] = couple;
  const [pen, otherPen] = couple.map(({ x, y }) => groundAt(terrain, x, y)?.pen);
  const hindered = (kind: OwnObstacle): Outlook | undefined => {
    const those = couple.filter((animal) => ownObstacle(mateOf(animal)) === kind);
    const [animal] = those.sort((x, y) => y.rested_at - x.rested_at || y.adult_at - x.adult_at);
    return animal && { kind, animal };
  };
  const lasting = hindered("too_old") ?? hindered("barred");
  if (lasting) return lasting;
  const sheltered = couple.find(({ place }) => place === "shelter");
  if (sheltered) return { kind: "sheltered", animal: sheltered };
  const isNursling = couple.some(({ place }) => place === "nursery");
  if (!isNursling && (!pen || pen !== otherPen)) {
    return { kind: canShareAPen(a.color_id, b.color_id) ? "apart" : "no_ground" };
  }
  const passing = hindered("too_young") ?? hindered("resting");
  if (passing || !pen) return passing ?? { kind: "apart" };
  if (isZooFull) return { kind: "zoo_full" };
  return { kind: hasPlaceForBaby(vacanciesIn(terrain, animals), breedOf(a), breedOf(b)) ? "courting" : "no_place" };
}

/** Where `pair_animals` would put them. */
export function penFor([a, b]: Couple, { terrain, animals }: Estate): Pen | undefined {
  const others = animals.filter(({ id }) => id !== a.id && id !== b.id);
  return bestPenForPair(
    terrain,
    [
      { ...a, ...breedOf(a) },
      { ...b, ...breedOf(b) },
    ],
    others,
  );
}

export function lodgingFor(couple: Couple, estate: Estate): Lodging | undefined {
  const { terrain, researched } = estate;
  const [a, b] = couple;
  const pen = penFor(couple, estate);
  if (pen && couple.some(({ x, y }) => groundAt(terrain, x, y)?.pen !== pen)) return { pen };
  const design = penDesignForPair(breedOf(a), breedOf(b));
  const { site } = siteIn(estate);
  if (!design || !site) return undefined;
  const putAway = putAwayByPen(site, design, estate);
  return { price: priceOfPen(design, researched), replacesAPen: hasAPen(site, estate), putAway };
}
