import type { ReserveJson, ReservePage, Yield } from "@builazoo/shared/protocol/reserves";
import { LEAST_HEALTH, unfitnessOf } from "@builazoo/shared/rules/market/deliveries";
import { RESERVES_ON_MAP } from "@builazoo/shared/rules/market/reserves";
import { computed } from "@preact/signals";
import { t } from "../i18n/language.ts";
import { biomeName } from "../i18n/words.ts";
import type { Credentials } from "../net/api.ts";
import { Polled } from "../net/polled.ts";
import { fetchReserves } from "../net/reserves.ts";
import type { Shipment } from "./shipping.ts";
import type { AnimalView } from "./views.ts";
import type { ZooFeed } from "./zoo-feed.ts";

/** One of the player's animals that is of this week's species, with what it would bring if it went next. */
export interface Candidate extends Yield {
  readonly animal: AnimalView;
}

/** The latest reserves, and what this week's would make of the player's animals. */
export class Reserves {
  readonly page: Polled<ReservePage>;
  /** This week's first. */
  readonly onMap = computed((): ReserveJson[] => this.page.answer.value?.reserves.slice(0, RESERVES_ON_MAP) ?? []);
  readonly candidates = computed((): Candidate[] =>
    (this.page.answer.value?.prospects.animals ?? []).flatMap(({ animal_id, ...worth }) => {
      const animal = this.home.zoo.value?.animals[animal_id];
      return animal ? { animal, ...worth } : [];
    }),
  );

  constructor(
    credentials: Credentials,
    private readonly home: ZooFeed,
  ) {
    this.page = new Polled(() => fetchReserves(credentials));
    const animalIds = computed((): string => Object.keys(home.zoo.value?.animals ?? {}).join());
    animalIds.subscribe(() => this.page.refresh());
  }

  /** Why this week's reserve would refuse the animal now, in words. */
  barTo(animal: AnimalView): string | undefined {
    const { closure, animals = [] } = this.page.answer.value?.prospects ?? {};
    if (!animals.some(({ animal_id }) => animal_id === animal.id)) return t("reserves.over");
    if (closure) return t(`refusal.reserve_${closure}`);
    const unfitness = unfitnessOf({ ...animal, isIll: animal.is_ill });
    return unfitness && t(`lack.${unfitness}`, { health: LEAST_HEALTH });
  }

  shipmentOf(reserve: ReserveJson, { animal, renown }: Candidate): Shipment {
    return {
      animalId: animal.id,
      intention: { type: "send_to_reserve", animal_id: animal.id },
      to: { ...reserve.position, name: reserveName(reserve) },
      coins: 0,
      renown,
      barTo: (now) => this.barTo(now),
    };
  }
}

export function reserveName({ biome }: ReserveJson): string {
  return t("shipment.reserve", { biome: biomeName(biome) });
}
