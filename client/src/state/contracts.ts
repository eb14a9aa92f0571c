import { type Contract, type Lack, lackOf } from "@builazoo/shared/rules/market/contracts";
import { LEAST_HEALTH } from "@builazoo/shared/rules/market/deliveries";
import { computed } from "@preact/signals";
import { t } from "../i18n/language.ts";
import { biomeName } from "../i18n/words.ts";
import type { Shipment } from "./shipping.ts";
import type { AnimalView, CardView } from "./views.ts";
import type { ZooFeed } from "./zoo-feed.ts";

/** A contract that can be filled now, with the animal that the zoo would miss least. */
export interface Match {
  readonly contract: Contract;
  readonly animal: AnimalView;
}

/** What time or care puts right. */
const PASSING_LACKS: readonly Lack[] = ["egg", "ill", "weak"];

/** An animal worth more than so many times a contract's pay was bought to be kept. */
const TOO_GOOD_FACTOR = 2;

/** The zoo's open contracts, and which animals would fill them. */
export class Contracts {
  /** The best paid first. */
  readonly open = computed((): Contract[] =>
    (this.home.affairs.value?.contracts ?? []).toSorted((a, b) => b.coins - a.coins),
  );
  readonly matches = computed((): Match[] =>
    this.open.value.flatMap((contract) => {
      const [animal] = this.residentsFor(contract);
      return animal && !this.lackOf(contract, animal) ? { contract, animal } : [];
    }),
  );
  /** The one to put forward. Any other animal may well be one to keep, so only the menu's badge speaks of that. */
  readonly nextDelivery = computed((): Match | undefined => this.matches.value.find(seemsBoughtFor));
  /** These two are text, so that they change only when their ids do, and not at each tick of the animals. */
  private readonly readyIds = computed((): string => this.matches.value.map(({ contract }) => contract.id).join());
  private readonly ownIds = computed((): string => {
    const { animals, trips, offers } = this.home;
    const offGrounds = [...trips.value, ...offers.value].map(({ animal }) => animal);
    return [...animals.value, ...offGrounds].map(({ id }) => id).join();
  });
  readonly readyFirst = computed((): Contract[] =>
    this.open.value.toSorted((a, b) => Number(this.isReady(b)) - Number(this.isReady(a))),
  );

  constructor(
    private readonly home: Pick<ZooFeed, "affairs" | "animals" | "trips" | "offers">,
    private readonly zooId: string,
  ) {}

  isReady({ id }: Contract): boolean {
    return this.readyIds.value.includes(id);
  }

  /** Whether the truck is fetching an animal for it. */
  isUnderWay(contract: Contract): boolean {
    return this.home.trips.value.some(({ animal }) => this.suits(contract, animal));
  }

  lackOf(contract: Contract, animal: CardView): Lack | undefined {
    const { color_id: colorId, is_ill: isIll, breeder_id } = animal;
    return lackOf(contract, { ...animal, colorId, isIll, isHomeBred: breeder_id === this.zooId });
  }

  /** The same, in words. */
  barTo(contract: Contract, animal: CardView): string | undefined {
    const lack = this.lackOf(contract, animal);
    const color = biomeName(contract.color_id ?? animal.color_id);
    return lack && t(`lack.${lack}`, { color, rarity: contract.least_rarity, health: LEAST_HEALTH });
  }

  /** Whether it would fill the contract, now or once hatched and well. */
  suits(contract: Contract, animal: CardView): boolean {
    const lack = this.lackOf(contract, animal);
    return !lack || PASSING_LACKS.includes(lack);
  }

  /** The best paid of those that the animal suits. For another zoo's animal, only one that is not provided for. */
  wanting(animal: CardView): Contract | undefined {
    const isProvidedFor = (contract: Contract): boolean => this.isReady(contract) || this.isUnderWay(contract);
    return this.open.value.find(
      (contract) =>
        contract.species === animal.type &&
        this.suits(contract, animal) &&
        (!isProvidedFor(contract) || this.ownIds.value.includes(animal.id)),
    );
  }

  /** The zoo's animals of that species. First come those that can go: any bought for it, then the least valuable. */
  residentsFor(contract: Contract): AnimalView[] {
    const fitness = (animal: AnimalView): number =>
      Number(!this.lackOf(contract, animal)) + Number(this.suits(contract, animal));
    const intent = (animal: AnimalView): number => Number(seemsBoughtFor({ contract, animal }));
    return this.home.animals.value
      .filter(({ type }) => type === contract.species)
      .sort((a, b) => fitness(b) - fitness(a) || intent(b) - intent(a) || a.value - b.value);
  }

  shipmentOf({ contract, animal }: Match): Shipment {
    const { id, city, coins, renown } = contract;
    return {
      animalId: animal.id,
      intention: { type: "fill_contract", contract_id: id, animal_id: animal.id },
      to: city,
      coins,
      renown,
      barTo: (now) =>
        this.open.value.some((open) => open.id === id) ? this.barTo(contract, now) : t("refusal.contract_gone"),
    };
  }
}

/** Whether the animal is newly bought or has no pen, and is not worth far more than the contract pays. */
function seemsBoughtFor({ contract, animal }: Match): boolean {
  return (animal.listable_at > 0 || animal.place === "reception") && animal.value <= TOO_GOOD_FACTOR * contract.coins;
}
