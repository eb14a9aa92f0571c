import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { destinationName, rankName } from "../../i18n/words.ts";
import type { Ceremony, Promotion } from "../../state/ceremonies.ts";
import { lookOf } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Pay } from "../parts/figures.tsx";
import { Icon } from "../parts/picture.tsx";
import { Portrait } from "../parts/portrait.tsx";
import type { BirthCard } from "./birth-card.tsx";
import { gainsOf, Medal, RenownBar } from "./rank-progress.tsx";

const PAYMENT_SHOWN_MS = 4000;
/** From this width, a birth's card is clear of an animal's panel. */
const ROOM_BESIDE_A_PANEL = 1130;
const FLYING = { coins: 8, mostMedals: 5 };

/** A payment, a new rank or a rare birth, over whatever the player is doing. */
export function CeremonyLayer(): JSX.Element {
  const ceremony = useGame().ceremonies.current.value;
  return (
    <div class="ceremonies" role="status">
      {ceremony?.type === "rank_reached" && <RankCard key={ceremony.rank} ceremony={ceremony} />}
      {ceremony && ceremony.type !== "rank_reached" && <PaymentCard key={ceremony.deal_id} ceremony={ceremony} />}
      {!ceremony && <BirthNews />}
    </div>
  );
}

/** A rare birth's card waits while it would cover something that the player is working with. */
function BirthNews(): JSX.Element | null {
  const game = useGame();
  const birth = game.ceremonies.births.card.value;
  const Card = useSignal<typeof BirthCard>();
  useEffect(() => {
    // If it cannot be fetched, the birth's toast has told the news.
    const fetching = birth && import("./birth-card.tsx");
    fetching?.then(({ BirthCard }) => (Card.value = BirthCard)).catch(() => game.ceremonies.births.end());
  }, [birth]);
  if (!birth || !Card.value || !game.home.zoo.value?.animals[birth.baby.id]) return null;
  const inHand = [game.movingId, game.worksite.tool, game.hand.lot, game.shipping.shipment, game.doubt];
  const panel = game.panel.value;
  const isReading = game.showsReport.value || (panel && (panel.kind !== "animal" || innerWidth < ROOM_BESIDE_A_PANEL));
  return isReading || inHand.some(({ value }) => value) ? null : <Card.value key={birth.baby.id} birth={birth} />;
}

/** It goes away by itself. A tap ends it sooner, and so never reaches a button that it hides. */
function PaymentCard({ ceremony }: { readonly ceremony: Exclude<Ceremony, Promotion> }): JSX.Element {
  const { ceremonies } = useGame();
  const { type, name, to, coins, renown, animal } = ceremony;
  useEffect(() => {
    const ending = setTimeout(() => ceremonies.end(ceremony), PAYMENT_SHOWN_MS);
    return () => clearTimeout(ending);
  }, [ceremony]);
  return (
    <button type="button" class="ceremony card" onClick={() => ceremonies.end(ceremony)}>
      {animal && <Portrait look={lookOf(animal)} />}
      <strong>{t(`ceremony.${type}`, { name, place: destinationName(to) })}</strong>
      <Pay coins={coins} renown={renown} />
      <RenownBar />
      {coins > 0 && <Flight icon="coin" count={FLYING.coins} to=".purse" />}
      <Flight icon="medal" count={Math.min(renown, FLYING.mostMedals)} to=".rank-chip .medal" />
    </button>
  );
}

/** Icons that fly from the card to a part of the top bar, which `to` selects. */
function Flight({ icon, count, to }: { icon: "coin" | "medal"; count: number; to: string }): JSX.Element {
  const flight = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const [start, end] = [flight.current, document.querySelector(to)].map((part) => part?.getBoundingClientRect());
    if (start && end) flight.current?.style.setProperty("--way", `${end.x - start.x + 8}px ${end.y - start.y + 8}px`);
  }, []);
  return (
    <span class="flight" ref={flight}>
      {Array.from({ length: count }, (_, place) => (
        <span key={place} style={{ "--place": place }}>
          <Icon name={icon} zoom={2} />
        </span>
      ))}
    </span>
  );
}

/** It stays until it is answered. */
function RankCard({ ceremony }: { readonly ceremony: Promotion }): JSX.Element {
  const game = useGame();
  const { rank } = ceremony;
  const close = (): void => game.ceremonies.end(ceremony);
  const showUpgrades = (): void => {
    close();
    game.show({ kind: "upgrades" });
  };
  return (
    <div class="ceremony promotion card">
      <Medal rank={rank} />
      <small>{t("ceremony.rank_reached", { rank })}</small>
      <h2>{rankName(rank)}</h2>
      <ul class="odds" aria-label={t("ceremony.opens")}>
        {gainsOf(rank).map((gain) => (
          <li key={gain}>
            <Icon name="check" /> {gain}
          </li>
        ))}
      </ul>
      <div class="choice">
        <Button label={t("nav.upgrades")} icon="gear" onClick={showUpgrades} />
        <Button label={t("ceremony.close")} tone="primary" onClick={close} />
      </div>
    </div>
  );
}
