import { RANKS } from "@builazoo/shared/economy";
import { stallPlaces } from "@builazoo/shared/rules/renown";
import { zooCode } from "@builazoo/shared/rules/search";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { fetchPublicZoo } from "../../net/market.ts";
import { linkTo } from "../../state/links.ts";
import type { OfferView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Action, Button } from "../parts/action.tsx";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { useAnswer } from "../parts/answer.tsx";
import { Coins } from "../parts/figures.tsx";
import { AskingForm } from "./asking-form.tsx";
import { Elsewhere } from "./elsewhere.tsx";
import { ShareLink } from "./share-link.tsx";

export function Sales(): JSX.Element {
  const game = useGame();
  const offers = game.home.offers.value;
  const onShow = offers.findLast(({ reserved_for }) => !reserved_for);
  const hasAuction = game.home.affairs.value?.deposits.some(({ kind }) => kind === "auction");
  const places = stallPlaces(game.home.rank.value);
  const largerAt = RANKS.findIndex(({ stall }) => stall > places) + 1;
  return (
    <>
      <p>
        <strong>{t("stall.places", { taken: offers.length, places })}</strong>{" "}
        {largerAt > 0 && t("stall.larger", { rank: largerAt, places: stallPlaces(largerAt) })}
      </p>
      {offers.length === 0 && !hasAuction && <p>{t("sales.none")}</p>}
      <ul class="rows">
        {offers.map((offer) => (
          <Sale key={offer.id} offer={offer} isOnShow={offer === onShow} />
        ))}
      </ul>
      <Elsewhere />
      <Button label={t("sales.seeWanted")} icon="search" onClick={() => game.showMap({ kind: "wanted" })} />
    </>
  );
}

function Sale({ offer, isOnShow }: { readonly offer: OfferView; readonly isOnShow: boolean }): JSX.Element {
  const game = useGame();
  const [step, setStep] = useState<"pricing" | "sharing">();
  const { id: offer_id, price, animal, reserved_for, expires_at } = offer;

  async function reprice(newPrice: number): Promise<void> {
    const isDone = newPrice === price || (await game.act({ type: "reprice_offer", offer_id, price: newPrice }));
    if (isDone) setStep(undefined);
  }

  return (
    <li class="entry">
      <div class="row">
        <AnimalSummary card={animal}>
          <b>{reserved_for ? <Reservation zooId={reserved_for} /> : t(isOnShow ? "sales.shown" : "sales.inStall")}</b>
          <br />
          {t("offer.ends", { time: game.home.timeUntil(expires_at) })}
        </AnimalSummary>
        <Coins amount={price} />
      </div>
      {step === "pricing" ? (
        <AskingForm
          card={animal}
          offer={offer}
          confirm={t("sales.setPrice")}
          isBusy={game.isPending({ type: "reprice_offer", offer_id })}
          onPrice={(newPrice) => void reprice(newPrice)}
          onCancel={() => setStep(undefined)}
        />
      ) : (
        <div class="choice">
          <Button label={t("sales.reprice")} onClick={() => setStep("pricing")} />
          <Button label={t("sales.share")} onClick={() => setStep(step ? undefined : "sharing")} />
          <Action label={t("sales.withdraw")} intention={{ type: "cancel_offer", offer_id }} />
        </div>
      )}
      {step === "sharing" && <ShareLink label={t("sales.link")} link={linkTo("offer", offer_id)} />}
    </li>
  );
}

export function Reservation({ zooId }: { readonly zooId: string }): JSX.Element {
  const { credentials } = useGame();
  const { value, failure } = useAnswer(zooId, () => fetchPublicZoo(credentials, zooId));
  if (failure === "unknown_zoo") return <>{t("sales.reservedGone")}</>;
  return <>{t("sales.reserved", { zoo: `${value?.name ?? ""} ${zooCode(zooId)}`.trim() })}</>;
}
