import { WORKS_PRICES } from "@builazoo/shared/economy";
import type { Intention } from "@builazoo/shared/protocol/commands";
import { CROWD } from "@builazoo/shared/rules/animals/needs";
import { hasRoom, suits, welcomes } from "@builazoo/shared/rules/land/housing";
import type { Pen } from "@builazoo/shared/rules/land/terrain";
import type { IconName } from "../art/scenery/icons.ts";
import { t } from "../i18n/language.ts";
import { penName } from "../i18n/words.ts";
import { breedOf, dwellersOf, penOf, type Remark, type Trouble } from "./condition.ts";
import {
  cheapestHome,
  type Home,
  hasAPen,
  isSocial,
  kindOf,
  priceOfNewPen,
  siteIn,
  type Vacancy,
  vacanciesFor,
} from "./homes.ts";
import { lastResortFor } from "./last-resorts.ts";
import { feederSiteIn } from "./refits.ts";
import { cleaningFor, type Deed, mealFor, moveInto, type Remedy, treatmentOf, vacantYardTile } from "./remedies.ts";
import type { AnimalView, Estate } from "./views.ts";

const REFIT_ICONS = {
  feeder: "feeder",
  heater: "flame",
  cooler: "snowflake",
  dial: "sliders",
  removal: "fence",
  ground: "fence",
  several: "fence",
} as const satisfies Record<string, IconName>;

/** A way to house an animal. One that leaves it lonely or crowded only trades a trouble for another. */
interface Option {
  readonly remedy: Remedy;
  readonly cost: number;
  readonly hasGoodCompany: boolean;
  readonly staysPut?: boolean;
}

/**
 * The cheapest that works comes first. Where a pen is at fault, the last costs nothing, so that an empty purse never
 * dooms an animal.
 */
export function remediesFor(matter: Trouble | Remark, animal: AnimalView, estate: Estate): Remedy[] {
  const pen = penOf(animal, estate);
  const rest = pen ? [restAtReception(animal, estate)] : [];
  switch (matter) {
    case "illness":
      return [remedyOf(treatmentOf(animal)), ...rest];
    case "hunger":
      return [remedyOf(mealFor(animal)), ...rest];
    case "filthy":
      return [remedyOf(cleaningFor(animal))];
    case "sheltered": {
      const intentions: Intention[] = [{ type: "leave_shelter", animal_id: animal.id }];
      return [{ label: t("action.leaveShelter"), icon: "house", intentions }];
    }
    case "unfed":
      return [...best([...addFeeder(animal, estate), ...housingFor(animal, estate)], animal, estate), ...rest];
    case "alone":
    case "solitude":
      return [...companyFor(animal, estate), ...rest];
    case "crowding": {
      const apart = housingFor(animal, estate).filter(({ hasGoodCompany, staysPut }) => hasGoodCompany && !staysPut);
      return best(apart, animal, estate);
    }
    default: {
      // A level off, in a pen that suits it, harms only an animal that has not eaten lately.
      const isBearable = (matter === "cold" || matter === "heat") && pen && suits(pen, breedOf(animal));
      return [
        ...(isBearable ? [remedyOf(mealFor(animal))] : best(housingFor(animal, estate), animal, estate)),
        ...rest,
      ];
    }
  }
}

/** Names the pen that it would change, where that is not the animal's own. */
export function siteOfWorks({ refitted, intentions }: Remedy, estate: Estate): string | undefined {
  const move = intentions.at(-1);
  const pen = refitted && move?.type === "move_animal" && penOf(move, estate);
  return pen ? t("refit.where", { pen: penName(pen) }) : undefined;
}

/** Where the best is to leave, the way to mend its own pen is offered too. */
function best(options: readonly Option[], animal: AnimalView, estate: Estate): Remedy[] {
  const ranked = options.toSorted((a, b) => Number(b.hasGoodCompany) - Number(a.hasGoodCompany) || a.cost - b.cost);
  const [first] = ranked;
  if (!first) return lastResortFor(animal, estate);
  const mending = !first.staysPut && ranked.find(({ staysPut }) => staysPut);
  return mending ? [first.remedy, mending.remedy] : [first.remedy];
}

/** Its own pen mended, the cheapest other with good company, the cheapest of the rest, and a new one. */
function housingFor(animal: AnimalView, estate: Estate): Option[] {
  const [breed, own] = [breedOf(animal), penOf(animal, estate)];
  const vacancies = vacanciesFor(breed, estate, animal);
  const fellows = fellowSufferers(animal, estate);
  const hasCompany = ({ pen, dwellers, congeners }: Vacancy): boolean =>
    isSocial(animal) ? congeners > 0 || (fellows.length > 0 && dwellers.length + 2 <= pen.capacity) : congeners < CROWD;
  const others = vacancies.filter(({ pen }) => pen !== own);
  const homes = [
    vacancies.filter(({ pen }) => pen === own && !suits(pen, breed)),
    others.filter(hasCompany),
    others.filter((vacancy) => !hasCompany(vacancy)),
  ].flatMap((group) => cheapestHome(group, breed, estate) ?? []);
  const options = homes.map(
    (home): Option => ({
      remedy: settleIn(home, animal, estate, t("action.rehouse")),
      cost: home.cost,
      hasGoodCompany: hasCompany(home),
      staysPut: home.pen === own,
    }),
  );
  return [...options, ...buildPen(animal, estate)];
}

function settleIn({ pen, refitted, refit }: Home, animal: AnimalView, estate: Estate, label: string): Remedy {
  const own = penOf(animal, estate);
  const move = pen === own ? [] : [moveInto(refitted, animal)];
  if (!refit) return { label, icon: "move", intentions: move };
  const kind = kindOf(refit);
  const works = t(`refit.${kind}`);
  return {
    label: pen === own ? works : t("refit.andMove", { works }),
    icon: REFIT_ICONS[kind],
    ...(refit.price > 0 && { price: refit.price }),
    intentions: [...refit.works, ...move],
    refitted,
  };
}

/** The others of its species that need a new home too, and so would follow it. */
function fellowSufferers(animal: AnimalView, estate: Estate): AnimalView[] {
  const pen = penOf(animal, estate);
  const penMates = pen ? dwellersOf(pen, estate).filter((other) => !suits(pen, breedOf(other))) : [];
  return penMates.filter(({ id, type }) => id !== animal.id && type === animal.type);
}

/** It joins its kind, or one of its kind that leaves nobody alone joins it, or a pen is refitted for it to join them. */
function companyFor(animal: AnimalView, estate: Estate): Remedy[] {
  const own = penOf(animal, estate);
  const breed = breedOf(animal);
  const withKind = vacanciesFor(breed, estate, animal).filter(({ pen, congeners }) => pen !== own && congeners > 0);
  const home = cheapestHome(withKind, breed, estate);
  const joining = home ? [settleIn(home, animal, estate, t("action.join"))] : [];
  const companion = own && companionFor(animal, own, estate);
  if (!companion || (home && !home.refit)) return joining;
  const label = t("family.bringTogether", { name: companion.name });
  return [{ label, icon: "move", intentions: [moveInto(own, companion)] }];
}

function companionFor(animal: AnimalView, pen: Pen, estate: Estate): AnimalView | undefined {
  if (!hasRoom(estate.terrain, pen, estate.animals)) return undefined;
  const kind = estate.animals.filter(({ type, place }) => type === animal.type && place === "pen");
  return kind.find((other) => {
    const from = penOf(other, estate);
    const left = kind.filter((each) => penOf(each, estate) === from).length - 1;
    return from !== pen && left !== 1 && welcomes({ pen, dwellers: dwellersOf(pen, estate) }, breedOf(other));
  });
}

function buildPen(animal: AnimalView, estate: Estate): Option[] {
  const [{ site }, price] = [siteIn(estate), priceOfNewPen(breedOf(animal), estate)];
  if (!site || price === undefined) return [];
  const label = t(hasAPen(site, estate) ? "action.rebuildPen" : "action.buildPen");
  const remedy: Remedy = { label, icon: "fence", price, intentions: [{ type: "build_pen", animal_id: animal.id }] };
  return [{ remedy, cost: price, hasGoodCompany: !isSocial(animal) || fellowSufferers(animal, estate).length > 0 }];
}

/** It answers today's trouble, even in a pen that another season will find fault with. */
function addFeeder(animal: AnimalView, estate: Estate): Option[] {
  const pen = penOf(animal, estate);
  const site = pen && feederSiteIn(pen, estate.terrain);
  if (!site) return [];
  const [price, intentions] = [WORKS_PRICES.feeder, [{ type: "place_feeder", ...site } as const]];
  const remedy: Remedy = { label: t("refit.feeder"), icon: "feeder", price, intentions };
  return [{ remedy, cost: price, hasGoodCompany: true, staysPut: true }];
}

function restAtReception(animal: AnimalView, estate: Estate): Remedy {
  const intention: Intention = { type: "move_animal", animal_id: animal.id, ...vacantYardTile(estate) };
  return { label: t("action.rest"), icon: "house", intentions: [intention] };
}

function remedyOf({ intention, ...look }: Deed): Remedy {
  return { ...look, intentions: [intention] };
}
