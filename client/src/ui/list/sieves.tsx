import { RARITIES } from "@builazoo/shared/rules/animals/animal";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { language, t } from "../../i18n/language.ts";
import { biomeName, speciesName } from "../../i18n/words.ts";
import { type Filter, GROUPS, type Group, isGroup, ORDERS, type Order, tagsInUse } from "../../state/listing.ts";
import type { Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { OptionalChoice } from "../market/choices.tsx";
import { Choice, setterOf } from "../parts/choice.tsx";

// They outlive the panel, so that the list is as it was left after a look at one of its animals.
export const filter = signal<Filter>({ group: "all" });
export const order = signal<Order>("arrival");

interface Props {
  readonly estate: Estate;
}

// What is chosen stays on offer when its last animal has gone.

export function GroupAndOrder({ estate }: Props): JSX.Element {
  const { group } = filter.value;
  const used = tagsInUse(useGame().home.desk.value, estate).map((tag) => `#${tag}` as const);
  const tags = [...new Set([...used, ...(isGroup(group) ? [] : [group])])].map((value) => ({ value, text: value }));
  const groups = (Object.keys(GROUPS) as Group[]).map((value) => ({ value, text: t(`sieve.group.${value}`) }));
  const orders = (Object.keys(ORDERS) as Order[]).map((value) => ({ value, text: t(`sieve.order.${value}`) }));
  return (
    <>
      <Choice label={t("sieve.filter")} options={[...groups, ...tags]} current={group} onChoose={narrow("group")} />
      <Choice label={t("sieve.sort")} options={orders} current={order.value} onChoose={setterOf(order)} />
    </>
  );
}

export function GeneSieves({ estate: { animals } }: Props): JSX.Element {
  const { species, colorId, leastRarity } = filter.value;
  const kept = new Set([...animals.map(({ type }) => type), ...(species ? [species] : [])]);
  const colors = new Set([...animals.map(({ color_id }) => color_id), ...(colorId === undefined ? [] : [colorId])]);
  return (
    <div class="sieves">
      <OptionalChoice
        label={t("search.species")}
        none={t("search.species")}
        values={[...kept].sort((a, b) => speciesName(a).localeCompare(speciesName(b), language.value))}
        textOf={speciesName}
        current={species}
        onChoose={narrow("species")}
      />
      <OptionalChoice
        label={t("genes.color")}
        none={t("genes.color")}
        values={[...colors].sort((a, b) => a - b)}
        textOf={biomeName}
        current={colorId}
        onChoose={narrow("colorId")}
      />
      <OptionalChoice
        label={t("search.leastRarity")}
        none={t("sieve.stars")}
        values={RARITIES.slice(1)}
        textOf={(rarity) => `${rarity}★+`}
        current={leastRarity}
        onChoose={narrow("leastRarity")}
      />
    </div>
  );
}

function narrow<Part extends keyof Filter>(part: Part): (value: Filter[Part]) => void {
  return (value) => {
    filter.value = { ...filter.value, [part]: value };
  };
}
