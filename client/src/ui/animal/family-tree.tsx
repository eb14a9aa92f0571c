import type { Forebear } from "@builazoo/shared/rules/animals/animal";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { biomeName, percent, rarityName } from "../../i18n/words.ts";
import { type AnimalView, pedigreeOf } from "../../state/views.ts";
import { Stars } from "../parts/figures.tsx";
import { Swatch } from "../parts/odds.tsx";
import { Likeness, Standing } from "../parts/picture.tsx";

export function Genetics({ animal }: { readonly animal: AnimalView }): JSX.Element {
  return (
    <dl class="genes">
      <div>
        <dt>{t("genes.rarity")}</dt>
        <dd>{rarityName(animal.rarity)}</dd>
      </div>
      <div>
        <dt>{t("genes.color")}</dt>
        <dd>
          <Swatch colorId={animal.color_id} />
        </dd>
      </div>
      <div>
        <dt>{t("genes.mutation")}</dt>
        <dd>{percent(animal.mutation_factor)}</dd>
      </div>
    </dl>
  );
}

export function FamilyTree({ animal }: { readonly animal: AnimalView }): JSX.Element {
  const pedigree = pedigreeOf(animal);
  const kinshipOf = ({ line }: Forebear): string => t(line.length === 1 ? "family.parent" : "family.grandparent");
  return (
    <>
      <h3>{t("family.tree")}</h3>
      {pedigree.length === 0 ? (
        <small>{t("family.founder")}</small>
      ) : (
        <ul class="tree">
          {pedigree.map((forebear) => (
            <li
              key={forebear.line}
              data-line={forebear.line}
              style={{ gridArea: forebear.line }}
              title={biomeName(forebear.colorId)}
            >
              <Standing look={{ type: animal.type, colorId: forebear.colorId, baby: false }} />
              <span class="unseen">
                {kinshipOf(forebear)}, {biomeName(forebear.colorId)}
              </span>
              <strong>{forebear.name}</strong>
              <Stars rarity={forebear.rarity} />
            </li>
          ))}
          <li style={{ gridArea: "self" }}>
            <Likeness card={animal} />
            <b>{animal.name}</b>
          </li>
        </ul>
      )}
    </>
  );
}
