import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { type Filter, GROUPS, type Group, isSpecies, listed, ORDERS, type Order } from "../../state/listing.ts";
import type { Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Check } from "../parts/check.tsx";
import { Choice, setterOf } from "../parts/choice.tsx";
import { useGradually } from "../parts/gradually.ts";
import { AnimalRow } from "./animal-row.tsx";
import { BulkBar } from "./bulk-bar.tsx";

const ROWS_PER_FRAME = 12;

// They outlive the panel, so that the list is as it was left after a look at one of its animals.
const filter = signal<Filter>("all");
const order = signal<Order>("arrival");

export function AnimalList({ estate }: { readonly estate: Estate }): JSX.Element {
  const game = useGame();
  const tickedIds = useSignal<readonly string[]>([]);
  const trips = game.home.trips.value;
  const owned = estate.animals.length + trips.length + game.home.offers.value.length;
  const shown = listed(estate, filter.value, order.value);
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
        <Sieves estate={estate} />
      </div>
      {shown.length === 0 && <p class="remark">{t("list.noMatch")}</p>}
      <ul class="rows">
        {rows.map((animal) => (
          <li key={animal.id} class="tickable">
            <Check
              label={t("list.tick", { name: animal.name })}
              isBare
              isOn={ticked.includes(animal)}
              onChange={tick([animal.id])}
            />
            <AnimalRow animal={animal} estate={estate} />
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

function Sieves({ estate }: { readonly estate: Estate }): JSX.Element {
  const groups = (Object.keys(GROUPS) as Group[]).map((value) => ({ value, text: t(`list.group.${value}`) }));
  // The species that is chosen stays on offer when its last animal has gone.
  const kept = new Set([...estate.animals.map(({ type }) => type), ...(isSpecies(filter.value) ? [filter.value] : [])]);
  const species = [...kept].map((value) => ({ value, text: speciesName(value) }));
  const filters = [...groups, ...species.sort((a, b) => a.text.localeCompare(b.text))];
  const orders = (Object.keys(ORDERS) as Order[]).map((value) => ({ value, text: t(`list.order.${value}`) }));
  return (
    <>
      <Choice label={t("list.filter")} options={filters} current={filter.value} onChoose={setterOf(filter)} />
      <Choice label={t("list.sort")} options={orders} current={order.value} onChoose={setterOf(order)} />
    </>
  );
}
