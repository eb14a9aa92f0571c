import type { Intention } from "@builazoo/shared/protocol/commands";
import { penDesignFor } from "@builazoo/shared/rules/land/ready-pens";
import type { Pen } from "@builazoo/shared/rules/land/terrain";
import { t } from "../i18n/language.ts";
import { breedOf, penOf } from "./condition.ts";
import { putAwayByPen, siteIn } from "./homes.ts";
import type { AnimalView, Estate } from "./views.ts";

/** What these commands would undo of the player's own arranging, in sentences. */
export function upsetsBy(intentions: readonly Intention[], estate: Estate): string[] {
  const parted = pairsPartedBy(intentions, estate).map(([a, b]) => t("partsCouple", { a: a.name, b: b.name }));
  const putAway = decorationsInTheWayOf(intentions, estate);
  return [
    ...(parted.length > 1 ? [t("partsCouples", { count: parted.length })] : parted),
    ...(putAway > 0 ? [t("pair.putsAway", { count: putAway })] : []),
  ];
}

function pairsPartedBy(intentions: readonly Intention[], estate: Estate): [AnimalView, AnimalView][] {
  const nextPenOf = (animal: AnimalView): Pen | "new" | undefined => {
    const own = intentions.filter((each) => "animal_id" in each && each.animal_id === animal.id);
    if (own.some(({ type }) => type === "build_pen")) return "new";
    return penOf(own.findLast((each) => each.type === "move_animal") ?? animal, estate);
  };
  return estate.animals.flatMap((animal): [AnimalView, AnimalView][] => {
    const partner = estate.zoo.animals[animal.partner_id];
    const pen = partner && animal.id < partner.id && penOf(animal, estate);
    const isParted = pen && penOf(partner, estate) === pen && nextPenOf(animal) !== nextPenOf(partner);
    return isParted ? [[animal, partner]] : [];
  });
}

function decorationsInTheWayOf(intentions: readonly Intention[], estate: Estate): number {
  const tenant = estate.zoo.animals[intentions.find((each) => each.type === "build_pen")?.animal_id ?? ""];
  const site = tenant && siteIn(estate).site;
  return site ? putAwayByPen(site, penDesignFor(breedOf(tenant)), estate) : 0;
}
