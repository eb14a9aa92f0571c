import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { FOOT } from "../../scenes/map/layout.ts";
import type { MapZooView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Coins, Figure, Scores } from "../parts/figures.tsx";
import { Icon } from "../parts/picture.tsx";
import { Mascot } from "./mascot.tsx";
import { OfferBubble, type SignProps } from "./offer-bubble.tsx";
import type { OpenStall } from "./stall-tray.tsx";

interface Props extends SignProps {
  readonly zoo: MapZooView;
  readonly stall: OpenStall;
}

/** What hangs under a zoo's house: its name, then a cell for each of its two scores and one for its sale. */
export function ZooSign(props: Props): JSX.Element {
  const { zoo, focus, tabIndex } = props;
  const game = useGame();
  const isOwn = useComputed(() => game.home.zoo.value?.zoo_id).value === zoo.id;
  const firstStamp = useRef(zoo.stall_stamp).current;
  const hasNews = !isOwn && zoo.stall_stamp !== firstStamp;
  return (
    <div
      class={isOwn ? "sign own" : "sign"}
      style={{ left: `${zoo.x}px`, top: `${zoo.y + FOOT.house}px` }}
      onFocusIn={({ currentTarget }) => focus.bringIntoView(currentTarget, zoo)}
    >
      <button
        type="button"
        class="name"
        tabIndex={tabIndex}
        aria-label={t("map.visit", { zoo: zoo.name })}
        onClick={() => game.showZoo(zoo.id)}
      >
        {zoo.mascot && <Mascot species={zoo.mascot} colorId={zoo.mascot_color_id} />}
        <span class="board" data-board={zoo.board}>
          {zoo.name}
        </span>
      </button>
      <div class="cells">
        {hasNews && <span key={zoo.stall_stamp} class="glow" />}
        <Scores attractiveness={zoo.attractiveness} reproduction={zoo.reproduction} />
        {isOwn ? <OwnSales tabIndex={tabIndex} /> : <Sale {...props} />}
      </div>
      <div class="foot">
        {zoo.is_bot && (
          <div class="indicators">
            <Icon name="robot" label={t("map.bot")} />
            <Coins amount={zoo.coins} />
            <Figure icon="fence" label={t("score.plot")} value={zoo.plot_level} />
          </div>
        )}
        {!isOwn && zoo.offer_count > 1 && <MoreOffers {...props} />}
      </div>
    </div>
  );
}

function MoreOffers({ zoo, stall, tabIndex }: Props): JSX.Element {
  const game = useGame();
  const isOpen = useComputed(() => !game.panel.value && stall.value?.id === zoo.id).value;
  function toggle(): void {
    game.putDown();
    stall.value = isOpen ? undefined : zoo;
  }
  return (
    <button
      type="button"
      class="more"
      tabIndex={tabIndex}
      aria-label={t("stall.open", { count: zoo.offer_count, zoo: zoo.name })}
      aria-expanded={isOpen}
      onClick={toggle}
    >
      <Icon name="tag" />+{zoo.offer_count - 1}
    </button>
  );
}

function Sale({ zoo, ...rest }: Props): JSX.Element {
  if (!zoo.offer) return <span class="sale vacant">{t("map.noSale")}</span>;
  return <OfferBubble key={zoo.offer.id} lot={{ offer: zoo.offer, seller: zoo }} zoo={zoo.name} {...rest} />;
}

function OwnSales({ tabIndex }: Pick<Props, "tabIndex">): JSX.Element {
  const game = useGame();
  return (
    <button type="button" class="sale" tabIndex={tabIndex} onClick={() => game.showHome({ kind: "sales" })}>
      <Icon name="tag" />
      {t("map.mySales")}
    </button>
  );
}
