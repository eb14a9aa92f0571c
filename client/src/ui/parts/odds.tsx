import { biomeOf } from "@builazoo/shared/catalog/biomes";
import type { Odds } from "@builazoo/shared/rules/odds";
import type { ComponentChildren, JSX } from "preact";
import { biomeName, percent } from "../../i18n/words.ts";
import { Stars } from "./figures.tsx";

export function Swatch({ colorId }: { readonly colorId: number }): JSX.Element {
  return (
    <span class="swatch" style={{ "--swatch": biomeOf(colorId).swatch }}>
      {biomeName(colorId)}
    </span>
  );
}

export function RarityOdds({ odds }: { readonly odds: Odds<number> }): JSX.Element {
  const inOrder = odds.toSorted((a, b) => a.outcome - b.outcome);
  return <OddsList odds={inOrder} show={(rarity) => <Stars rarity={rarity} />} />;
}

export function ColorOdds({ odds }: { readonly odds: Odds<number> }): JSX.Element {
  const likeliestFirst = odds.toSorted((a, b) => b.chance - a.chance);
  return <OddsList odds={likeliestFirst} show={(colorId) => <Swatch colorId={colorId} />} />;
}

function OddsList({ odds, show }: { odds: Odds<number>; show: (outcome: number) => ComponentChildren }): JSX.Element {
  return (
    <ul class="odds">
      {odds.map(({ outcome, chance }) => (
        <li key={outcome}>
          {show(outcome)} <b>{percent(chance)}</b>
        </li>
      ))}
    </ul>
  );
}
