import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { type AnimalView, pedigreeOf } from "../../state/views.ts";
import { Stars } from "../parts/figures.tsx";
import { Swatch } from "../parts/odds.tsx";

export function FamilyTree({ animal }: { readonly animal: AnimalView }): JSX.Element {
  const pedigree = pedigreeOf(animal);
  return (
    <>
      <h3>{t("family.tree")}</h3>
      {pedigree.length === 0 ? (
        <small>{t("family.founder")}</small>
      ) : (
        <ul class="tree">
          {pedigree.map((forebear) => (
            <li key={forebear.line} style={{ gridArea: forebear.line }}>
              <strong>{forebear.name}</strong>
              <Stars rarity={forebear.rarity} />
              <Swatch colorId={forebear.colorId} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
