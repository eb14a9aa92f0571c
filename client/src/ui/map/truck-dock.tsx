import { gradeOf } from "@builazoo/shared/catalog/facilities";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { drawTruck } from "../../art/scenery/truck.ts";
import { t } from "../../i18n/language.ts";
import type { Panel } from "../../state/panels.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Icon, Picture } from "../parts/picture.tsx";
import { LotDetails } from "./lot-details.tsx";
import type { MapContents } from "./map-contents.ts";
import type { MapFocus } from "./map-focus.ts";
import type { OfferDrag } from "./offer-drag.ts";

interface Props {
  readonly mapContents: MapContents;
  readonly drag: OfferDrag;
  readonly focus: MapFocus;
}

/** The truck at the foot of the map, with all that a buyer should know of the offer in hand. */
export function TruckDock({ mapContents, drag, focus }: Props): JSX.Element {
  const game = useGame();
  const [hasKeyboard, setHasKeyboard] = useState(false);
  const carried = drag.carried.value;
  const lot = game.hand.lot.value;
  const seller = mapContents.zoos.value.find(({ id }) => id === lot?.seller.id);
  const trips = game.home.trips.value;
  const levels = game.home.estate.value?.levels;
  const awaiting = lot ? "truck ready" : "truck";
  const tapOrEnter = hasKeyboard ? "map.enter" : "map.tapTruck";

  const open = (panel: Panel) => (): void => {
    game.panel.value = panel;
  };

  function tapTruck(): void {
    if (lot) void game.hand.buy(lot);
    else game.toasts.show({ level: "info", icon: "map", text: t("map.hint") });
    focus.goBack("name");
  }

  return (
    <div class={lot ? "dock card laden" : "dock card"}>
      <div id="dock-words">
        {lot && (
          <LotDetails
            lot={lot}
            seller={seller}
            prompt={t(carried ? "map.drop" : tapOrEnter, { price: lot.offer.price })}
          />
        )}
        <Advice mapContents={mapContents} hasLot={Boolean(lot)} />
      </div>
      <div class="dock-buttons">
        {lot ? (
          <>
            <button type="button" class="round" title={t("search.open")} onClick={open({ kind: "market" })}>
              <Icon name="search" zoom={1.5} label={t("search.open")} />
            </button>
            <button
              type="button"
              class="round"
              title={t("offer.details")}
              onClick={open({ kind: "offer", offerId: lot.offer.id })}
            >
              <Icon name="book" zoom={1.5} label={t("offer.details")} />
            </button>
          </>
        ) : (
          <Button label={t("search.open")} icon="search" tone="primary" onClick={open({ kind: "market" })} />
        )}
      </div>
      <button
        type="button"
        class={carried?.isOverTruck ? "truck ready under" : awaiting}
        aria-label={t("map.truck")}
        aria-describedby="dock-words"
        ref={(element) => {
          drag.truck = element;
          focus.truck = element;
        }}
        onClick={tapTruck}
        onKeyDown={({ key }) => key === "Escape" && focus.goBack("offer")}
        onFocus={({ currentTarget }) => setHasKeyboard(currentTarget.matches(":focus-visible"))}
        onBlur={() => {
          setHasKeyboard(false);
          focus.forget();
        }}
      >
        <Picture bitmap={drawTruck(trips.length > 0, levels?.truck)} />
        <small>
          {trips.length} / {levels && gradeOf(levels, "truck").slots}
        </small>
      </button>
    </div>
  );
}

/** What to do next, and the trips under way. With an offer in hand, it speaks only of a lost link. */
function Advice({ mapContents, hasLot }: { readonly mapContents: MapContents; readonly hasLot: boolean }): JSX.Element {
  const { home } = useGame();
  const trips = hasLot ? [] : home.trips.value;
  const hindrance = mapContents.hindrance.value;
  const isCutOff = hindrance === "lost" || hindrance === "refused";
  const isIdle = !hasLot && trips.length === 0;
  return (
    <>
      <p aria-live="polite" class={isCutOff ? "cut-off" : undefined}>
        {(isCutOff || isIdle) && t(`map.${hindrance ?? "hint"}`)}
      </p>
      {trips.map(({ animal, due_at }) => (
        <p key={animal.id}>{t("coach.truck", { name: animal.name, time: home.timeUntil(due_at) })}</p>
      ))}
    </>
  );
}
