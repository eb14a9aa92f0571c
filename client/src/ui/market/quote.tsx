import { PROBATION } from "@builazoo/shared/economy";
import type { Limit, Side } from "@builazoo/shared/rules/market/favours";
import { isScarce } from "@builazoo/shared/rules/market/going-price";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { Coins } from "../parts/figures.tsx";

interface Props {
  readonly going_price: number;
  /** How many of its variant are, where it is of one colour. */
  readonly alive: number | undefined;
}

/** The going price, and the scarcity that explains a high one. */
export function Quote({ going_price, alive }: Props): JSX.Element {
  return (
    <span class="quote">
      {t("prices.going")} <Coins amount={going_price} />{" "}
      {alive !== undefined && isScarce({ alive }) && <b class="tag scarce">{t("prices.alive", { count: alive })}</b>}
    </span>
  );
}

/** Why probation bars the player from a deal at this price, with the figure. */
export function limitText({ cap, favour, room }: Limit, side: Side, price: number): string {
  if (cap === "receiving") return t("probation.receiving", { favour, room });
  const [rank, excess] = [PROBATION.untilRank, favour - room];
  return side === "buyer"
    ? t("probation.buying", { rank, most: price - excess })
    : t("probation.filling", { rank, least: price + excess });
}
