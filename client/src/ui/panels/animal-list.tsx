import { gradeOf } from "@builazoo/shared/catalog/facilities";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { conditionOf } from "../../state/condition.ts";
import type { AnimalView, Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Icon } from "../parts/picture.tsx";

export function AnimalList({ estate }: { readonly estate: Estate }): JSX.Element {
  const { home } = useGame();
  const trips = home.trips.value;
  const owned = estate.animals.length + trips.length + home.offers.value.length;
  if (owned === 0) return <p>{t("animal.none")}</p>;
  return (
    <>
      <ul class="rows">
        {estate.animals.map((animal) => (
          <AnimalRow key={animal.id} animal={animal} estate={estate} />
        ))}
        {trips.map(({ animal, due_at }) => (
          <li key={animal.id} class="row">
            <AnimalSummary card={animal}>{t("animal.onTruck", { time: home.timeUntil(due_at) })}</AnimalSummary>
          </li>
        ))}
      </ul>
      <small>{t("animal.count", { owned, most: gradeOf(estate.levels, "plot").animals })}</small>
    </>
  );
}

function AnimalRow({ animal, estate }: { readonly animal: AnimalView; readonly estate: Estate }): JSX.Element {
  const game = useGame();
  const { troubles, remark } = conditionOf(animal, estate);
  const matter = troubles[0] ?? remark;
  return (
    <li>
      <button type="button" class="row" onClick={() => game.showAnimal(animal.id)}>
        <AnimalSummary card={animal}>{t(matter ? `trouble.${matter}` : `place.${animal.place}`)}</AnimalSummary>
        {troubles.length > 0 && <Icon name="alert" zoom={2} />}
      </button>
    </li>
  );
}
