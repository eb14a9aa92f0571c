import { RARITIES } from "@builazoo/shared/rules/animals/animal";
import { isLowPrice } from "@builazoo/shared/rules/market/trade";
import type { JSX } from "preact";
import type { IconName } from "../../art/scenery/icons.ts";
import { t } from "../../i18n/language.ts";
import type { OfferView } from "../../state/views.ts";
import { Icon } from "./picture.tsx";

interface FigureProps {
  readonly icon: IconName;
  readonly label: string;
  readonly value: number | string;
}

/** A number with the icon that says what it counts. */
export function Figure({ icon, label, value }: FigureProps): JSX.Element {
  return (
    <span class="figure" title={label}>
      <Icon name={icon} label={label} />
      {value}
    </span>
  );
}

export function Coins({ amount }: { readonly amount: number | string }): JSX.Element {
  return <Figure icon="coin" label={t("score.coins")} value={amount} />;
}

export function Renown({ amount }: { readonly amount: number | string }): JSX.Element {
  return <Figure icon="medal" label={t("score.renown")} value={amount} />;
}

/** What a delivery earns. */
export function Pay({ coins, renown }: { readonly coins: number; readonly renown: number }): JSX.Element {
  return (
    <span class="pay">
      {coins > 0 && <Coins amount={`+${coins}`} />}
      {renown > 0 && <Renown amount={`+${renown}`} />}
    </span>
  );
}

/** A low one blinks. */
export function Price({ offer: { price, animal } }: { readonly offer: OfferView }): JSX.Element {
  return (
    <span class={isLowPrice(price, animal.value) ? "price low" : "price"}>
      <Coins amount={price} />
    </span>
  );
}

export function Scores(scores: { readonly attractiveness: number; readonly reproduction: number }): JSX.Element {
  return (
    <>
      <Figure icon="sparkle" label={t("score.attractiveness")} value={scores.attractiveness} />
      <Figure icon="heart" label={t("score.reproduction")} value={scores.reproduction} />
    </>
  );
}

export function Stars({ rarity }: { readonly rarity: number }): JSX.Element {
  const label = t("animal.rarity", { rarity });
  return (
    <span class="stars" role="img" aria-label={label} title={label}>
      {RARITIES.slice(0, rarity).map((star) => (
        <Icon key={star} name="star" />
      ))}
    </span>
  );
}

/** The fewest stars that will do. Every animal has one, and none has more than the last. */
export function LeastStars({ rarity }: { readonly rarity: number }): JSX.Element | null {
  if (rarity === 1) return null;
  return (
    <span class="at-least">
      <Stars rarity={rarity} />
      {rarity < RARITIES.length && "+"}
    </span>
  );
}
