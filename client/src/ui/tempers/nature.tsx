import type { Item } from "@builazoo/shared/catalog/items";
import { type Natured, natureOf, temperamentsIn } from "@builazoo/shared/catalog/natures";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { groupName, immunityNames, itemName, temperamentName, traitsOf } from "../../i18n/temper-words.ts";

interface Props {
  readonly animal: Natured & { readonly scars?: number };
}

/** Its temperaments in a few words, or nothing if it has none. */
export function TemperTags({ animal }: Props): JSX.Element {
  return (
    <>
      {natureOf(animal).temperaments.map((temperament) => (
        <b key={temperament.text} class="tag temper">
          {temperamentName(temperament)}
        </b>
      ))}
    </>
  );
}

/** Its temperaments, its weapon and its hide, each with what it means. */
export function NatureFacts({ animal }: Props): JSX.Element {
  const nature = natureOf(animal);
  const { temperaments, groups, weapon, hide } = nature;
  const quirks = temperamentsIn(animal.quirks ?? "").map(({ text }) => text);
  const gifts = [...(temperaments.length === 0 ? [t("nature.easy")] : []), ...immunityNames(nature)];
  const cover = [
    ...(hide.points > 0 ? [t("nature.protection", { points: hide.points })] : []),
    ...(animal.scars ? [t("nature.scars", { scars: animal.scars })] : []),
  ];
  return (
    <ul class="facts">
      {temperaments.map((temperament) => (
        <li key={temperament.text}>
          <strong>{temperamentName(temperament)}</strong>{" "}
          {quirks.includes(temperament.text) && <b class="tag">{t("nature.own")}</b>}
          <small>{t(`temperMeans.${temperament.psychology}`)}</small>
        </li>
      ))}
      {(gifts.length > 0 || groups.length > 0) && (
        <li>
          <strong>{gifts.join(" · ")}</strong>
          {groups.length > 0 && <small>{t("nature.belongs", { groups: groups.map(groupName).join(", ") })}</small>}
        </li>
      )}
      <li>
        <strong>{itemName(weapon)}</strong>
        <Traits item={weapon} />
      </li>
      {cover.length > 0 && (
        <li>
          <strong>{itemName(hide)}</strong> {cover.join(", ")}
          <Traits item={hide} />
        </li>
      )}
    </ul>
  );
}

export function Traits({ item }: { readonly item: Item }): JSX.Element {
  return (
    <>
      {traitsOf(item).map(({ name, means }) => (
        <small key={name}>
          <b>{name}</b> · {means}
        </small>
      ))}
    </>
  );
}
