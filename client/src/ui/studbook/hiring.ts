import { PROBATION } from "@builazoo/shared/economy";
import type { StudbookEntry } from "@builazoo/shared/protocol/studbook";
import { hasPlaceForBaby, vacanciesIn } from "@builazoo/shared/rules/land/housing";
import { worthOfMating } from "@builazoo/shared/rules/market/studs";
import { t } from "../../i18n/language.ts";
import { breedOf } from "../../state/condition.ts";
import { type AnimalView, cardOf, type Estate } from "../../state/views.ts";
import type { ZooFeed } from "../../state/zoo-feed.ts";

interface Hiring {
  readonly entry: StudbookEntry;
  readonly fee: number;
  readonly mate: AnimalView;
  /** What probation lets the zoo give away, if it is on it. */
  readonly canGive: number | undefined;
}

/** Why the server would refuse, in words. */
export function barToHiring({ entry, fee, mate, canGive }: Hiring, home: ZooFeed, estate: Estate): string | undefined {
  const { animal: stud, rested_at, zoo, going_price } = entry;
  const affairs = home.affairs.value;
  const ill = [mate, stud].find(({ is_ill }) => is_ill);
  const usual = worthOfMating(going_price, stud.rarity, mate.rarity);
  if (mate.stage === "egg" || mate.stage === "baby") return t("obstacle.too_young", { name: mate.name });
  if (mate.rested_at > 0) return t("obstacle.resting", { name: mate.name, time: home.timeUntil(mate.rested_at) });
  if (rested_at > estate.zoo.tick) return t("obstacle.resting", { name: stud.name, time: home.timeUntil(rested_at) });
  if (ill) return t("stud.ill", { name: ill.name });
  if (fee > home.coins.value) return t("map.short", { count: fee - home.coins.value });
  if (canGive !== undefined && !zoo.is_bot && fee > usual + canGive)
    return t("probation.buying", { rank: PROBATION.untilRank, most: usual + canGive });
  if (affairs?.is_full) return t("refusal.zoo_full");
  const hasPen = hasPlaceForBaby(vacanciesIn(estate.terrain, estate.animals), breedOf(mate), breedOf(cardOf(stud)));
  return hasPen || affairs?.has_nursery_place ? undefined : t("refusal.no_place_for_baby");
}
