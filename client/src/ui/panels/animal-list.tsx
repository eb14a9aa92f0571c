import type { JSX } from "preact";
import { duration, t } from "../../i18n/language.ts";
import { conditionOf } from "../../state/condition.ts";
import { useGame } from "../game-context.ts";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Icon } from "../parts/picture.tsx";
import { Sheet } from "./sheet.tsx";

export function AnimalList(): JSX.Element | null {
  const game = useGame();
  const { home } = game;
  const [zoo, terrain, animals, trips] = [home.zoo.value, home.terrain.value, home.animals.value, home.trips.value];
  if (!zoo || !terrain) return null;

  return (
    <Sheet title={t("nav.animals")}>
      {animals.length + trips.length === 0 && <p>{t("animal.none")}</p>}
      <ul class="rows">
        {animals.map((animal) => {
          const [trouble] = conditionOf(animal, zoo, terrain).troubles;
          return (
            <li key={animal.id}>
              <button type="button" class="row" onClick={() => game.showHome({ kind: "animal", animalId: animal.id })}>
                <AnimalSummary card={animal}>
                  {t(trouble ? `trouble.${trouble}` : `place.${animal.place}`)}
                </AnimalSummary>
                {trouble && <Icon name="alert" zoom={2} />}
              </button>
            </li>
          );
        })}
        {trips.map(({ animal, due_at }) => (
          <li key={animal.id} class="row">
            <AnimalSummary card={animal}>
              {t("animal.onTruck", { time: duration(home.secondsUntil(due_at)) })}
            </AnimalSummary>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
