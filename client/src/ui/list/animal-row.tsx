import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { conditionOf } from "../../state/condition.ts";
import type { AnimalView, Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Coins, Figure } from "../parts/figures.tsx";
import { Icon } from "../parts/picture.tsx";

interface Props {
  readonly animal: AnimalView;
  readonly estate: Estate;
}

/** Opens the animal's panel. */
export function AnimalRow({ animal, estate }: Props): JSX.Element {
  const { panel } = useGame();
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
        </AnimalSummary>
        <span class="lines">
          <Figure icon="heart" label={t("animal.health")} value={health} />
          <Coins amount={value} />
        </span>
      </button>
    );
  }, [id, name, stage, health, value, note]);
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
