import type { Fate } from "@builazoo/shared/rules/animals/surplus";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { conditionOf } from "../../state/condition.ts";
import { tagsOf } from "../../state/listing.ts";
import type { AnimalView, Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Coins, Figure } from "../parts/figures.tsx";
import { Icon } from "../parts/picture.tsx";

interface Props {
  readonly animal: AnimalView;
  readonly estate: Estate;
  readonly fate?: Fate | undefined;
}

/** Opens the animal's panel. */
export function AnimalRow({ animal, estate, fate }: Props): JSX.Element {
  const { panel, shown } = useGame();
  const desk = shown.value.desk.value;
  const partner = estate.zoo.animals[animal.partner_id]?.name;
  const { troubles, remark } = conditionOf(animal, estate);
  const matter = troubles[0] ?? remark;
  const note = t(matter ? `trouble.${matter}` : `place.${animal.place}`);
  const { id, name, stage, health, value } = animal;
  // The zoo changes every second, and most of its rows do not.
  return useMemo(() => {
    const open = (): void => {
      panel.value = { kind: "animal", animalId: id };
    };
    return (
      <button type="button" class="row" onClick={open}>
        <AnimalSummary card={animal}>
          {troubles.length > 0 && <Icon name="alert" />} {note}
          <span class="marks">
            {desk.favourites.includes(id) && <Icon name="favourite" label={t("desk.favourite")} />}
            {partner !== undefined && (
              <span>
                <Icon name="pair" label={t("desk.partner")} /> {partner}
              </span>
            )}
            {tagsOf(id, desk).map((tag) => (
              <b key={tag} class="tag quiet">
                {tag}
              </b>
            ))}
            {fate && fate !== "kept" && <b class="tag">{t(`desk.fate.${fate}`)}</b>}
          </span>
        </AnimalSummary>
        <span class="lines">
          <Figure icon="heart" label={t("animal.health")} value={health} />
          <Coins amount={value} />
        </span>
      </button>
    );
  }, [id, name, stage, health, value, note, desk, partner, fate]);
}

/** The animals of a zoo that is being visited. */
export function Residents({ estate }: { readonly estate: Estate }): JSX.Element {
  if (estate.animals.length === 0) return <p>{t("visit.empty")}</p>;
  return (
    <ul class="rows">
      {estate.animals.map((animal) => (
        <li key={animal.id}>
          <AnimalRow animal={animal} estate={estate} />
        </li>
      ))}
    </ul>
  );
}
