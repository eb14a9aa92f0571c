import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { SPECIES } from "@builazoo/shared/catalog/species";
import { bestPenFor } from "@builazoo/shared/rules/housing";
import { penDesignFor, priceOfPen } from "@builazoo/shared/rules/ready-pens";
import { tripTicks } from "@builazoo/shared/rules/trade";
import type { JSX } from "preact";
import { drawTruck } from "../../art/scenery/truck.ts";
import { t } from "../../i18n/language.ts";
import { breedOf } from "../../state/condition.ts";
import type { MapZooView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Coins } from "../parts/figures.tsx";
import { Picture } from "../parts/picture.tsx";
import type { Lot, OfferDrag } from "./offer-drag.ts";

interface Props {
  readonly zoos: readonly MapZooView[];
  readonly drag: OfferDrag;
}

/** The truck at the foot of the map, with all that a buyer should know of the offer in hand. */
export function TruckDock({ zoos, drag }: Props): JSX.Element {
  const game = useGame();
  const carried = drag.carried.value;
  const seller = zoos.find(({ offer }) => offer && offer.id === game.chosenOfferId.value);
  const chosen = seller?.offer && { offer: seller.offer, seller };
  const lot = carried?.lot ?? chosen;
  const trips = game.home.trips.value;
  const levels = game.home.estate.value?.levels;
  const awaiting = lot ? "truck ready" : "truck";

  function tapTruck(): void {
    if (chosen) void game.buy(chosen.offer);
    else game.notices.show({ level: "info", icon: "map", text: t("map.hint") });
  }

  return (
    <div class="dock card">
      {lot ? (
        <LotDetails lot={lot} prompt={t(carried ? "map.drop" : "map.tapTruck", { price: lot.offer.price })} />
      ) : (
        <Idle />
      )}
      <button
        type="button"
        class={carried?.isOverTruck ? "truck ready under" : awaiting}
        aria-label={t("map.truck")}
        ref={(element) => {
          drag.truck = element;
        }}
        onClick={tapTruck}
      >
        <Picture bitmap={drawTruck(trips.length > 0)} zoom={1.5} />
        <small>
          {trips.length} / {levels && gradeOf(levels, "truck").slots}
        </small>
      </button>
    </div>
  );
}

function Idle(): JSX.Element {
  const { home } = useGame();
  const trips = home.trips.value;
  if (trips.length === 0) return <p>{t("map.hint")}</p>;
  return (
    <ul>
      {trips.map(({ animal, due_at }) => (
        <li key={animal.id}>{t("coach.truck", { name: animal.name, time: home.timeUntil(due_at) })}</li>
      ))}
    </ul>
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
