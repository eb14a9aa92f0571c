import type { QuotedOffer } from "@builazoo/shared/protocol/market";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { fetchStall } from "../../net/market.ts";
import { Polled } from "../../net/polled.ts";
import type { Lot } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { barToBuying } from "../market/prospect.tsx";

/** What has become of the offer in hand since it was picked up. */
export interface Standing {
  /** As the server last had it. */
  readonly quote?: QuotedOffer;
  readonly isGone?: boolean;
  readonly newPrice?: number;
  /** Why the truck would not buy it, in words. */
  readonly bar?: string;
}

/** It asks again whenever the stall's stamp changes, and now and then, since a seller out of view has no stamp. */
export function useStanding(lot: Lot | undefined, stallStamp: number | undefined): Standing {
  const { credentials, home } = useGame();
  const stall = useMemo(() => lot && new Polled(() => fetchStall(credentials, lot.seller.id)), [lot?.offer.id]);
  useEffect(() => stall?.watch(), [stall, stallStamp]);

  if (!lot) return {};
  const offers = stall?.answer.value;
  const quote = offers?.find(({ id }) => id === lot.offer.id);
  if (offers && !quote) return { isGone: true, bar: t("map.gone") };
  if (quote && quote.price !== lot.offer.price) {
    return { quote, newPrice: quote.price, bar: t("map.repriced", { price: quote.price }) };
  }
  return { quote, bar: barToBuying(lot.offer.price, home, quote?.limit) };
}
