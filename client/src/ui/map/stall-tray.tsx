import type { OfferJson } from "@builazoo/shared/protocol/answers";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { fetchStall } from "../../net/market.ts";
import { lotOf, type MapZooView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Awaiting, useAnswer } from "../parts/answer.tsx";
import { useFocus } from "../parts/focus.ts";
import { OfferBubble, type SignProps } from "./offer-bubble.tsx";

/** The zoo whose stall is open, as it was when it was opened. */
export type OpenStall = Signal<MapZooView | undefined>;

interface Props extends Pick<SignProps, "drag" | "focus"> {
  readonly stall: OpenStall;
  /** Those that the map syncs. */
  readonly zoos: readonly MapZooView[];
}

/** All of one zoo's offers, at the top of the screen, from where any can be carried to the truck. */
export function StallTray(props: Props): JSX.Element | null {
  const { panel, shipping } = useGame();
  const opened = props.stall.value;
  if (!opened || panel.value || shipping.shipment.value) return null;
  return <Tray key={opened.id} zoo={props.zoos.find(({ id }) => id === opened.id) ?? opened} {...props} />;
}

function Tray({ zoo, stall, drag, focus }: Props & { readonly zoo: MapZooView }): JSX.Element {
  const game = useGame();
  const answer = useAnswer(String(zoo.stall_stamp), () => fetchStall(game.credentials, zoo.id));
  const [places, setPlaces] = useState<Places>();
  useLayoutEffect(() => {
    if (answer.value) setPlaces(keepingPlaces(places ?? [], answer.value));
  }, [answer.value]);
  const close = (): void => {
    stall.value = undefined;
  };
  const title = t("stall.title", { zoo: zoo.name });
  return (
    <section
      class="stall card"
      aria-label={title}
      tabIndex={-1}
      ref={useFocus()}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      <header>
        <h2>{title}</h2>
        <button type="button" class="round" aria-label={t("nav.close")} onClick={close}>
          ×
        </button>
      </header>
      {(!places || answer.failure) && <Awaiting answer={answer} text={t("search.loading")} />}
      {places?.length === 0 && <p role="status">{t("map.noSale")}</p>}
      <ul>
        {places?.map((offer, place) => (
          <li key={offer?.id ?? place} class={offer ? undefined : "vacant"}>
            {offer ? (
              <OfferBubble lot={lotOf(offer)} zoo={zoo.name} drag={drag} focus={focus} tabIndex={0} />
            ) : (
              t("stall.gone")
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

type Places = readonly (OfferJson | undefined)[];

/** An offer that goes leaves a gap for the next new one, so that none slides under a finger. */
function keepingPlaces(places: Places, offers: readonly OfferJson[]): Places {
  const added = offers.filter(({ id }) => !places.some((known) => known?.id === id));
  const kept = places.map((known) => (known ? offers.find(({ id }) => id === known.id) : added.shift()));
  return [...kept, ...added];
}
