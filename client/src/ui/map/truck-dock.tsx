import { gradeOf } from "@builazoo/shared/catalog/facilities";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { drawTruck } from "../../art/scenery/truck.ts";
import { t } from "../../i18n/language.ts";
import type { Panel } from "../../state/panels.ts";
import type { Shipment } from "../../state/shipping.ts";
import { MatchCard } from "../contracts/deliver.tsx";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Icon, Picture } from "../parts/picture.tsx";
import { DockAdvice } from "./dock-advice.tsx";
import { LotDetails } from "./lot-details.tsx";
import { type Standing, useStanding } from "./lot-standing.ts";
import type { MapContents } from "./map-contents.ts";
import type { MapFocus } from "./map-focus.ts";
import type { OfferDrag } from "./offer-drag.ts";
import { ShipmentDetails } from "./shipment-details.tsx";
import type { TruckDrag } from "./truck-drag.ts";

interface Props {
  readonly mapContents: MapContents;
  readonly drag: OfferDrag;
  readonly shipmentDrag: TruckDrag<Shipment>;
  readonly focus: MapFocus;
}

/** The truck at the foot of the map, with all that a buyer should know of the offer in hand, or the animal to send. */
export function TruckDock({ mapContents, drag, shipmentDrag, focus }: Props): JSX.Element {
  const game = useGame();
  const [hasKeyboard, setHasKeyboard] = useState(false);
  const carried = drag.carried.value;
  const lot = game.hand.lot.value;
  const seller = mapContents.zoos.value.find(({ id }) => id === lot?.seller.id);
  const load = game.home.truckLoad.value;
  const levels = game.home.estate.value?.levels;
  const shipment = game.shipping.shipment.value;
  const isLaden = Boolean(lot ?? shipment);
  const match = !isLaden && !game.isPending({ type: "fill_contract" }) && game.contracts.nextDelivery.value;
  const standing = useStanding(lot, seller?.stall_stamp);
  const isReady = lot ? standing.bar === undefined : game.shipping.isInHand.value;
  const awaiting = isReady ? "truck ready" : "truck";
  const isUnderDrag = !standing.bar && (carried ?? shipmentDrag.carried.value)?.isOverTruck;
  const tapOrEnter = hasKeyboard ? "map.enter" : "map.tapTruck";

  // The dock grows as it takes an offer, and again as it learns more. The map stays still under a drag.
  const dock = useRef<HTMLDivElement>(null);
  const isCarried = carried !== undefined;
  useEffect(() => {
    focus.dock = dock.current;
    if (!lot || isCarried || !dock.current) return;
    const observer = new ResizeObserver(() => focus.keepAboveDock(lot.seller));
    observer.observe(dock.current);
    return () => observer.disconnect();
  }, [lot?.offer.id, isCarried, focus]);

  function tapTruck(): void {
    if (standing.newPrice !== undefined) {
      game.showRefusal("price_changed");
      return;
    }
    if (standing.isGone) game.hand.letGo();
    else if (lot) void game.hand.buy(lot);
    else if (shipment) game.shipping.drop(shipment);
    else game.toasts.show({ level: "info", icon: "map", text: t("map.hint") });
    focus.goBack("name");
  }

  return (
    <div class={isLaden ? "dock card laden" : "dock card"} ref={dock}>
      {match && (
        <div class="dock-step">
          <MatchCard match={match} />
        </div>
      )}
      <div id="dock-words">
        {lot && (
          <LotDetails
            lot={lot}
            standing={standing}
            prompt={t(carried ? "map.drop" : tapOrEnter, { price: lot.offer.price })}
          />
        )}
        {shipment && (
          <ShipmentDetails key={shipment.animalId} shipment={shipment} drag={shipmentDrag} hasKeyboard={hasKeyboard} />
        )}
        <DockAdvice mapContents={mapContents} isLaden={isLaden} />
      </div>
      <div class="dock-buttons">
        <DockButtons isGone={standing.isGone} />
      </div>
      <button
        type="button"
        class={isUnderDrag ? "truck ready under" : awaiting}
        aria-label={t("map.truck")}
        aria-describedby="dock-words"
        ref={(element) => {
          drag.truck = element;
          shipmentDrag.truck = element;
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
        <Picture bitmap={drawTruck(load > 0, levels?.truck)} />
        <small>
          {load} / {levels && gradeOf(levels, "truck").slots}
        </small>
      </button>
    </div>
  );
}

function DockButtons({ isGone }: Pick<Standing, "isGone">): JSX.Element {
  const game = useGame();
  const offerId = game.hand.offerId.value;
  const open = (panel: Panel) => (): void => {
    game.panel.value = panel;
  };
  if (game.shipping.shipment.value || isGone) {
    return (
      <button type="button" class="round" aria-label={t("action.cancel")} onClick={() => game.putDown()}>
        ×
      </button>
    );
  }
  if (!offerId) {
    const { length: waiting } = game.proposals.waiting.value;
    return (
      <>
        <Button label={t("search.open")} icon="search" tone="primary" onClick={open({ kind: "market" })} />
        <button
          type="button"
          class="round badged"
          title={t("nav.friends")}
          onClick={open({ kind: waiting > 0 ? "proposals" : "friends" })}
        >
          <Icon name="friends" zoom={1.5} label={t("nav.friends")} />
          {waiting > 0 && (
            <span class="badge" role="img" aria-label={t("map.waiting", { count: waiting })}>
              {waiting}
            </span>
          )}
        </button>
      </>
    );
  }
  return (
    <>
      <button type="button" class="round" title={t("search.open")} onClick={open({ kind: "market" })}>
        <Icon name="search" zoom={1.5} label={t("search.open")} />
      </button>
      <button type="button" class="round" title={t("offer.details")} onClick={open({ kind: "offer", offerId })}>
        <Icon name="book" zoom={1.5} label={t("offer.details")} />
      </button>
    </>
  );
}
