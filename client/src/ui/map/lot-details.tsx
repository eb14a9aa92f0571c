import type { QuotedOffer } from "@builazoo/shared/protocol/market";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { fetchStall } from "../../net/market.ts";
import type { Lot, MapZooView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { barToBuying, Prospect } from "../market/prospect.tsx";
import { Quote } from "../market/quote.tsx";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { useAnswer } from "../parts/answer.tsx";
import { Coins } from "../parts/figures.tsx";

interface Props {
  readonly lot: Lot;
  /** The seller as the map has it now, if it is in view. */
  readonly seller: MapZooView | undefined;
  readonly prompt: string;
}

/** All that a buyer should know of the offer in hand. */
export function LotDetails({ lot, seller, prompt }: Props): JSX.Element {
  const { home } = useGame();
  const { animal, price, reserved_for } = lot.offer;
  const now = useOffer(lot, seller?.stall_stamp);
  const quote = now === "gone" ? undefined : now;
  const bar = changeTo(lot, now) ?? barToBuying(price, home, quote?.limit);
  return (
    <div class="lot">
      <AnimalSummary card={animal}>
        {quote ? (
          <Quote {...quote} />
        ) : (
          <>
            {t("animal.value")} <Coins amount={animal.value} />
          </>
        )}{" "}
        {animal.is_ill && <b class="tag bad">{t("map.ill")}</b>} {reserved_for && <b class="tag">{t("offer.yours")}</b>}
      </AnimalSummary>
      <Prospect card={lot.offer.animal} seller={lot.seller} />
      <strong class={bar ? "short" : "prompt"} aria-live="polite">
        {bar ?? prompt}
      </strong>
    </div>
  );
}

type Latest = QuotedOffer | "gone" | undefined;

/** The offer as the server has it, asked for again whenever its stall changes. The last answer stands meanwhile. */
function useOffer({ offer, seller }: Lot, stallStamp: number | undefined): Latest {
  const { credentials } = useGame();
  const { value: stall } = useAnswer(`${offer.id} ${stallStamp}`, () => fetchStall(credentials, seller.id));
  const last = useRef<{ readonly offerId: string; readonly latest: Latest }>(undefined);
  if (stall) last.current = { offerId: offer.id, latest: stall.find(({ id }) => id === offer.id) ?? "gone" };
  return last.current?.offerId === offer.id ? last.current.latest : undefined;
}

/** What has become of an offer since it was picked up, in words. */
function changeTo({ offer }: Lot, now: Latest): string | undefined {
  if (now === "gone") return t("map.gone");
  return now && now.price !== offer.price ? t("map.repriced", { price: now.price }) : undefined;
}
