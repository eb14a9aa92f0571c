import { SPECIES } from "@builazoo/shared/catalog/species";
import { Id } from "@builazoo/shared/protocol/commands";
import type { QuotedOffer } from "@builazoo/shared/protocol/market";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { fetchOffer } from "../../net/market.ts";
import { earlierPanelOf } from "../../state/panels.ts";
import { lotOf } from "../../state/views.ts";
import { RecordButton } from "../animal/record-panel.tsx";
import { useGame } from "../game-context.ts";
import { Sheet } from "../panels/sheet.tsx";
import { Button } from "../parts/action.tsx";
import { Awaiting, useAnswer } from "../parts/answer.tsx";
import { Coins } from "../parts/figures.tsx";
import { AnimalFacts } from "../studbook/animal-facts.tsx";
import { NatureFacts } from "../tempers/nature.tsx";
import { PriceChart } from "./price-chart.tsx";
import { barToBuying, Prospect } from "./prospect.tsx";
import { Quote } from "./quote.tsx";

/** All about one offer, and the way to buy it. Its id may come from a link, and be anything. */
export function OfferPanel({ offerId }: { readonly offerId: string }): JSX.Element {
  const game = useGame();
  const id = Id.safeParse(offerId).data;
  // An offer that is in hand stays there.
  const close = (): void => {
    game.panel.value = game.panel.value && earlierPanelOf(game.panel.value);
  };
  return (
    <Sheet title={t("offer.title")} isFull onClose={close}>
      {id ? <LookUp offerId={id} /> : <DeadEnd text={t("offer.malformed")} />}
    </Sheet>
  );
}

function LookUp({ offerId }: { readonly offerId: string }): JSX.Element {
  const game = useGame();
  const answer = useAnswer(offerId, () => fetchOffer(game.credentials, offerId));
  if (answer.failure === "unknown_offer" || answer.failure === "unknown_zoo") return <DeadEnd text={t("offer.gone")} />;
  if (!answer.value) return <Awaiting answer={answer} text={t("offer.loading")} />;

  const { zoo_id, reserved_for, animal } = answer.value;
  if (zoo_id === game.zooId) {
    return (
      <>
        <p class="remark">{t("offer.own", { name: animal.name })}</p>
        <Button label={t("nav.sales")} icon="tag" onClick={() => game.showHome({ kind: "sales" })} />
      </>
    );
  }
  if (reserved_for && reserved_for !== game.zooId) return <DeadEnd text={t("offer.theirs")} />;
  return <Details offer={answer.value} onStale={answer.askAgain} />;
}

function DeadEnd({ text }: { readonly text: string }): JSX.Element {
  const game = useGame();
  return (
    <>
      <p class="warning" role="alert">
        {text}
      </p>
      <Button label={t("search.open")} icon="search" tone="primary" onClick={() => game.showMap({ kind: "market" })} />
    </>
  );
}

function Details({ offer, onStale }: { readonly offer: QuotedOffer; readonly onStale: () => void }): JSX.Element {
  const game = useGame();
  const [wasRefused, setRefused] = useState(false);
  const lot = lotOf(offer);
  const { id, price, seller, animal } = offer;
  const bar = barToBuying(price, game.home, offer.limit);

  // After a refusal it is the player who looks again, so that no new price ever slides under a finger.
  async function buy(): Promise<void> {
    if (!(await game.hand.buy(lot))) setRefused(true);
    else if (game.panel.value?.kind === "offer") game.putDown();
  }

  return (
    <>
      <AnimalFacts animal={animal}>
        <span>
          {t("animal.value")} <Coins amount={animal.value} />
        </span>
      </AnimalFacts>
      <small>
        {offer.reserved_for && <b class="tag">{t("offer.yours")}</b>} {t("offer.seller", { zoo: seller.name })} ·{" "}
        {t("offer.ends", { time: game.home.timeUntil(offer.expires_at) })} ·{" "}
        {t(`animal.${SPECIES[animal.type].socialNeed}`)}
      </small>
      <Quote {...offer} />
      <Prospect card={lot.offer.animal} seller={lot.seller} />
      {bar && <p class="warning">{bar}</p>}
      {wasRefused ? (
        <Button label={t("offer.lookAgain")} onClick={onStale} />
      ) : (
        <Button
          label={t("offer.buy")}
          icon="truck"
          tone="primary"
          price={price}
          disabled={bar !== undefined}
          isBusy={game.isPending({ type: "buy_offer", offer_id: id })}
          onClick={() => void buy()}
        />
      )}
      <div class="choice">
        <RecordButton animal={animal} forebears={animal.pedigree} />
        <Button label={t("offer.visit")} icon="house" onClick={() => game.showZoo(seller.id)} />
      </div>
      <h3>{t("nav.nature")}</h3>
      <NatureFacts animal={animal} />
      <h3>{t("prices.title")}</h3>
      <PriceChart species={animal.type} />
    </>
  );
}
