import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { SPECIES } from "@builazoo/shared/catalog/species";
import { bestPenFor } from "@builazoo/shared/rules/housing";
import { penDesignFor, priceOfPen } from "@builazoo/shared/rules/ready-pens";
import { tripTicks } from "@builazoo/shared/rules/trade";
import type { JSX } from "preact";
import { drawTruck } from "../../art/scenery/truck.ts";
import { t } from "../../i18n/language.ts";
import { breedOf } from "../../state/condition.ts";
import { useGame } from "../game-context.ts";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Coins } from "../parts/figures.tsx";
import { Picture } from "../parts/picture.tsx";
import type { MapFocus } from "./map-focus.ts";
import type { Lot, OfferDrag } from "./offer-drag.ts";
import type { Outlook } from "./outlook.ts";

interface Props {
  readonly outlook: Outlook;
  readonly drag: OfferDrag;
  readonly focus: MapFocus;
}

/** The truck at the foot of the map, with all that a buyer should know of the offer in hand. */
export function TruckDock({ outlook, drag, focus }: Props): JSX.Element {
  const game = useGame();
  const carried = drag.carried.value;
  const seller = outlook.zoos.value.find(({ offer }) => offer && offer.id === game.chosenOfferId.value);
  const chosen = seller?.offer && { offer: seller.offer, seller };
  const lot = carried?.lot ?? chosen;
  const trips = game.home.trips.value;
  const levels = game.home.estate.value?.levels;
  const awaiting = lot ? "truck ready" : "truck";
  const tapOrEnter = focus.isCarrying ? "map.enter" : "map.tapTruck";

  function tapTruck(): void {
    if (chosen) void game.buy(chosen.offer);
    else game.notices.show({ level: "info", icon: "map", text: t("map.hint") });
    focus.goBack("name");
  }

  function pressKey(event: KeyboardEvent): void {
    if (event.key === "Escape") focus.goBack("offer");
    // The Enter that chose an offer must not also buy it by being held down.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  }

  return (
    <div class="dock card">
      <div id="dock-words">
        {lot && <LotDetails lot={lot} prompt={t(carried ? "map.drop" : tapOrEnter, { price: lot.offer.price })} />}
        <Advice outlook={outlook} hasLot={Boolean(lot)} />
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
        onKeyDown={pressKey}
        onBlur={() => focus.forget()}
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
function Advice({ outlook, hasLot }: { readonly outlook: Outlook; readonly hasLot: boolean }): JSX.Element {
  const { home } = useGame();
  const trips = hasLot ? [] : home.trips.value;
  const hindrance = outlook.hindrance.value;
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

function LotDetails({ lot: { offer, seller }, prompt }: { lot: Lot; prompt: string }): JSX.Element | null {
  const { home } = useGame();
  const estate = home.estate.value;
  if (!estate) return null;
  const { zoo, terrain, levels, researched } = estate;
  const breed = breedOf(offer.animal);
  const hasPen = bestPenFor(terrain, breed, home.animals.value) !== undefined;
  const trip = home.timeFor(tripTicks({ x: zoo.map_x, y: zoo.map_y }, seller, gradeOf(levels, "truck").speed));
  const shortfall = offer.price - home.coins.value;
  return (
    <div class="lot">
      <AnimalSummary card={offer.animal}>
        {t("animal.value")} <Coins amount={offer.animal.value} />{" "}
        {offer.animal.is_ill && <b class="short">{t("map.ill")}</b>}
      </AnimalSummary>
      <small>
        {t("map.trip", { time: trip })} ·{" "}
        {hasPen ? t("map.hasPen") : t("map.needsPen", { price: priceOfPen(penDesignFor(breed), researched) })} ·{" "}
        {t(`animal.${SPECIES[breed.type].socialNeed}`)}
      </small>
      <strong class={shortfall > 0 ? "short" : "prompt"}>
        {shortfall > 0 ? t("map.short", { count: shortfall }) : prompt}
      </strong>
    </div>
  );
}
