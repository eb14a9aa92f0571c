import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { fatesIn } from "../../state/breeding/fates.ts";
import { listed } from "../../state/listing.ts";
import type { AnimalView, Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Check } from "../parts/check.tsx";
import { setterOf } from "../parts/choice.tsx";
import { useGradually } from "../parts/gradually.ts";
import { AnimalRow } from "./animal-row.tsx";
import { BulkBar } from "./bulk-bar.tsx";
import { filter, GeneSieves, GroupAndOrder, order } from "./sieves.tsx";

const ROWS_PER_FRAME = 12;

export function AnimalList({ estate }: { readonly estate: Estate }): JSX.Element {
  const game = useGame();
  const tickedIds = useSignal<readonly string[]>([]);
  const trips = game.home.trips.value;
  const owned = estate.animals.length + trips.length + game.home.offers.value.length;
  const fates = fatesIn(game);
  const payFor = (animal: AnimalView): number => game.contracts.wanting(animal)?.coins ?? 0;
  const shown = listed({ estate, desk: game.home.desk.value, fates, payFor }, filter.value, order.value);
  const rows = useGradually(shown, ROWS_PER_FRAME);
  if (estate.animals.length + trips.length === 0) {
    return (
      <>
        <p>{t("animal.none")}</p>
        <Button label={t("coach.openMap")} icon="map" tone="primary" onClick={() => game.showMap()} />
      </>
    );
  }

  // Only what is in sight, so that an action never reaches an animal that the filter hides.
  const ticked = shown.filter(({ id }) => tickedIds.value.includes(id));
  const tick = (ids: readonly string[]) => (isOn: boolean) => {
    tickedIds.value = [...tickedIds.value.filter((id) => !ids.includes(id)), ...(isOn ? ids : [])];
  };

  return (
    <>
      <div class="list-controls">
        <Check
          label={t("list.tickAll")}
          isBare
          isOn={shown.length > 0 && ticked.length === shown.length}
          onChange={tick(shown.map(({ id }) => id))}
        />
        <GroupAndOrder estate={estate} />
      </div>
      <GeneSieves estate={estate} />
      {shown.length === 0 && (
        <>
          <p class="remark">{t("sieve.noMatch")}</p>
          <Button label={t("sieve.showAll")} onClick={() => setterOf(filter)({ group: "all" })} />
        </>
      )}
      <ul class="rows">
        {rows.map((animal) => (
          <li key={animal.id} class="tickable">
            <Check
              label={t("list.tick", { name: animal.name })}
              isBare
              isOn={ticked.includes(animal)}
              onChange={tick([animal.id])}
            />
            <AnimalRow animal={animal} estate={estate} fate={fates.get(animal.id)} />
          </li>
        ))}
        {trips.map(({ animal, due_at }) => (
          <li key={animal.id} class="row">
            <AnimalSummary card={animal}>{t("animal.onTruck", { time: game.home.timeUntil(due_at) })}</AnimalSummary>
          </li>
        ))}
      </ul>
      <small>{t("animal.count", { owned, most: gradeOf(estate.levels, "plot").animals })}</small>
      {ticked.length > 0 && <BulkBar animals={ticked} estate={estate} />}
    </>
  );
}
