import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import type { MapZooView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Coins, Figure, Scores } from "../parts/figures.tsx";
import { Icon } from "../parts/picture.tsx";
import { OfferBubble } from "./offer-bubble.tsx";
import type { OfferDrag } from "./offer-drag.ts";

interface Props {
  readonly zoo: MapZooView;
  readonly drag: OfferDrag;
}

/** What hangs under a zoo's house: its name, its scores and its offer. */
export function ZooSign({ zoo, drag }: Props): JSX.Element {
  const game = useGame();
  const ownId = useComputed(() => game.home.zoo.value?.zoo_id);
  return (
    <div class={zoo.id === ownId.value ? "sign own" : "sign"} style={{ left: `${zoo.x}px`, top: `${zoo.y}px` }}>
      <button
        type="button"
        class="name"
        aria-label={t("map.visit", { zoo: zoo.name })}
        onClick={() => game.showZoo(zoo.id)}
      >
        {zoo.is_bot && <Icon name="robot" />}
        <span>{zoo.name}</span>
      </button>
      <div class="cells">
        <Scores attractiveness={zoo.attractiveness} reproduction={zoo.reproduction} />
        {zoo.is_bot && <Coins amount={zoo.coins} />}
        {zoo.is_bot && <Figure icon="fence" label={t("score.plot")} value={zoo.plot_level} />}
      </div>
      {zoo.offer && (
        <OfferBubble key={zoo.offer.id} lot={{ offer: zoo.offer, seller: zoo }} zoo={zoo.name} drag={drag} />
      )}
    </div>
  );
}
