import type { Forebear } from "@builazoo/shared/rules/animals/animal";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { biomeName, percent, rarityName } from "../../i18n/words.ts";
import { type AnimalView, type Estate, pedigreeOf } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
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

/** Those on the same grounds. */
export function youngOf({ id, type }: AnimalView, { animals }: Estate): AnimalView[] {
  const isParent = (forebear: Forebear): boolean => forebear.id === id && forebear.line.length === 1;
  return animals.filter((other) => other.type === type && pedigreeOf(other).some(isParent));
}

/** Each relative leads to its own tree, or to its record if it lives elsewhere or no more. */
export function FamilyTree({ animal, estate }: { readonly animal: AnimalView; readonly estate: Estate }): JSX.Element {
  const game = useGame();
  const [pedigree, young] = [pedigreeOf(animal), youngOf(animal, estate)];
  const kinshipOf = ({ line }: Forebear): string => t(line.length === 1 ? "family.parent" : "family.grandparent");
  const walkTo = (animalId: string) => (): void => {
    const names = Object.fromEntries([...pedigree, animal].map(({ id, name }) => [id, name]));
    if (estate.zoo.animals[animalId]) game.panel.value = { kind: "animal", animalId, page: "family" };
    else game.showDetail({ kind: "record", animalId, names });
  };
  return (
    <>
      <h3>{t("family.tree")}</h3>
      {pedigree.length === 0 ? (
        <small>{t("family.founder")}</small>
      ) : (
        <ul class="tree">
          {pedigree.map((forebear) => (
            <li key={forebear.line} data-line={forebear.line} style={{ gridArea: forebear.line }}>
              <button type="button" class="relative" title={biomeName(forebear.colorId)} onClick={walkTo(forebear.id)}>
                <Standing look={{ type: animal.type, colorId: forebear.colorId, baby: false }} />
                <span class="unseen">
                  {kinshipOf(forebear)}, {biomeName(forebear.colorId)}
                </span>
                <strong>{forebear.name}</strong>
                <Stars rarity={forebear.rarity} />
              </button>
            </li>
          ))}
          <li style={{ gridArea: "self" }}>
            <Likeness card={animal} />
            <b>{animal.name}</b>
          </li>
        </ul>
      )}
      {young.length > 0 && (
        <>
          <h3>{t("tree.youngHere")}</h3>
          <div class="brood">
            {young.map((baby) => (
              <button type="button" key={baby.id} class="relative" onClick={walkTo(baby.id)}>
                <Likeness card={baby} />
                <strong>{baby.name}</strong>
                <Stars rarity={baby.rarity} />
              </button>
            ))}
          </div>
        </>
      )}
    </>
  );
}
