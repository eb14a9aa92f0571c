import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { SPECIES_IDS, type SpeciesId } from "@builazoo/shared/catalog/species";
import { RARITIES, type Rarity } from "@builazoo/shared/rules/animals/animal";
import type { JSX } from "preact";
import { language, t } from "../../i18n/language.ts";
import { biomeName, rarityName, speciesName } from "../../i18n/words.ts";
import { Choice } from "../parts/choice.tsx";

// The menus that a search and a wanted order share.

interface Props<Value> {
  readonly current: Value | undefined;
  readonly onChoose: (value: Value | undefined) => void;
}

interface OptionalProps<Value> extends Props<Value> {
  readonly label: string;
  /** The first line, which stands for no choice. */
  readonly none: string;
  readonly values: readonly Value[];
  readonly textOf: (value: Value) => string;
}

export function OptionalChoice<Value extends string | number>(props: OptionalProps<Value>): JSX.Element {
  const { label, none, values, textOf, current, onChoose } = props;
  return (
    <Choice<Value | "">
      label={label}
      options={[{ value: "", text: none }, ...values.map((value) => ({ value, text: textOf(value) }))]}
      current={current ?? ""}
      onChoose={(value) => onChoose(value === "" ? undefined : value)}
    />
  );
}

export function SpeciesChoice(props: Props<SpeciesId> & { readonly none: string }): JSX.Element {
  const byName = SPECIES_IDS.toSorted((a, b) => speciesName(a).localeCompare(speciesName(b), language.value));
  return <OptionalChoice label={t("search.species")} values={byName} textOf={speciesName} {...props} />;
}

export function ColorChoice(props: Props<number>): JSX.Element {
  const colors = BIOMES.map(({ id }) => id);
  return (
    <OptionalChoice
      label={t("genes.color")}
      none={t("search.anyColor")}
      values={colors}
      textOf={biomeName}
      {...props}
    />
  );
}

export function RarityChoice(props: Props<Rarity>): JSX.Element {
  return (
    <OptionalChoice
      label={t("search.leastRarity")}
      none={t("search.anyRarity")}
      values={RARITIES.slice(1)}
      textOf={(rarity) => `${rarity}★+ ${rarityName(rarity)}`}
      {...props}
    />
  );
}
