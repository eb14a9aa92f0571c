import { SPECIES, type SpeciesId } from "@builazoo/shared/catalog/species";
import type { SpeciesPrices } from "@builazoo/shared/protocol/market";
import { RARITIES } from "@builazoo/shared/rules/animals/animal";
import { median, type Sale } from "@builazoo/shared/rules/market/prices";
import { dayOf } from "@builazoo/shared/rules/time";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { fetchPrices } from "../../net/market.ts";
import type { Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Awaiting, useAnswer } from "../parts/answer.tsx";
import { Coins, Stars } from "../parts/figures.tsx";
import { Swatch } from "../parts/odds.tsx";
import { Icon } from "../parts/picture.tsx";
import { SpeciesChoice } from "./choices.tsx";

const SIZE = { width: 320, height: 150 };
/** Where the sales go, which leaves room for the axes' figures. */
const PLOT = { left: 36, right: 312, top: 10, bottom: 128 };

/** The market's tab. It opens on the species that was searched for, or else on one of the zoo's. */
export function Prices({ estate }: { readonly estate: Estate }): JSX.Element {
  const { search } = useGame();
  const [species, setSpecies] = useState(search.peek().species ?? estate.animals[0]?.type);
  return (
    <>
      <SpeciesChoice none={t("search.chooseSpecies")} current={species} onChoose={setSpecies} />
      {species && <PriceChart species={species} />}
    </>
  );
}

export function PriceChart({ species }: { readonly species: SpeciesId }): JSX.Element {
  const { credentials } = useGame();
  const answer = useAnswer(species, () => fetchPrices(credentials, species));
  if (!answer.value) return <Awaiting answer={answer} text={t("prices.loading")} />;
  return (
    <>
      <GoingPrices species={species} variants={answer.value.variants} />
      <PastSales species={species} sales={answer.value.sales} />
    </>
  );
}

type Props<Field extends keyof SpeciesPrices> = Pick<SpeciesPrices, Field> & { readonly species: SpeciesId };

/** The species' own colour, and every other that is alive. Each row leads to its offers. */
function GoingPrices({ species, variants }: Props<"variants">): JSX.Element {
  const game = useGame();
  const shown = variants
    .filter(({ color_id, alive }) => alive > 0 || color_id === SPECIES[species].nativeBiome)
    .sort((a, b) => b.alive - a.alive);
  const search = (color_id: number) => (): void => {
    game.search.value = { sort: "cheapest", species, color_id };
    game.showMap({ kind: "market" });
  };
  return (
    <>
      <table class="going">
        <caption>{t("prices.table")}</caption>
        <thead>
          <tr>
            <td />
            {RARITIES.map((rarity) => (
              <th key={rarity} scope="col" aria-label={t("animal.rarity", { rarity })}>
                {rarity}
                <Icon name="star" />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ color_id, alive, going_prices }) => (
            <tr key={color_id}>
              <th scope="row">
                <button type="button" onClick={search(color_id)}>
                  <Swatch colorId={color_id} />
                  <small>{t("prices.alive", { count: alive })}</small>
                </button>
              </th>
              {going_prices.map((price, stars) => (
                <td key={stars}>{price}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <small>{t("prices.why")}</small>
    </>
  );
}

function PastSales({ species, sales }: Props<"sales">): JSX.Element {
  const prices = sales.map(({ price }) => price);
  const last = prices.at(-1);
  if (last === undefined) return <p role="status">{t("prices.none")}</p>;

  const range = { count: sales.length, least: Math.min(...prices), most: Math.max(...prices), last };
  return (
    <>
      <Chart sales={sales} label={t("prices.chart", { species: speciesName(species) })} />
      <small class="legend" aria-hidden="true">
        <span class="paid">{t("prices.paid")}</span>
        <span class="worth">{t("animal.value")}</span>
      </small>
      <p>{t("prices.summary", range)}</p>
      <h3>{t("prices.median")}</h3>
      <ul class="odds medians">
        {RARITIES.map((rarity) => {
          const middle = median(sales.filter((sale) => sale.rarity === rarity).map(({ price }) => price));
          if (Number.isNaN(middle)) return null;
          return (
            <li key={rarity}>
              <Stars rarity={rarity} /> <Coins amount={Math.round(middle)} />
            </li>
          );
        })}
      </ul>
    </>
  );
}

/** One step a sale, oldest first. Rarities are mixed, so each price is tied to what that animal was worth. */
function Chart({ sales, label }: { readonly sales: readonly Sale[]; readonly label: string }): JSX.Element {
  const top = 10 * Math.ceil(Math.max(...sales.flatMap(({ price, value }) => [price, value])) / 10);
  const step = (PLOT.right - PLOT.left) / sales.length;
  const xOf = (index: number): number => PLOT.left + (index + 0.5) * step;
  const yOf = (coins: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * coins) / top;
  const radius = Math.max(2, Math.min(4, step / 2));
  const dayAt = (index: number): string => t("time.day", { day: dayOf(sales.at(index)?.tick ?? 0) + 1 });
  return (
    <svg class="chart" viewBox={`0 0 ${SIZE.width} ${SIZE.height}`} role="img" aria-label={label}>
      {[0, top / 2, top].map((coins) => (
        <g key={coins}>
          <path class="rule" d={`M${PLOT.left} ${yOf(coins)}H${PLOT.right}`} />
          <text class="end" x={PLOT.left - 5} y={yOf(coins) + 4}>
            {coins}
          </text>
        </g>
      ))}
      {sales.map(({ price, value }, index) => (
        <g key={index}>
          <path class="worth" d={`M${xOf(index)} ${yOf(price)}V${yOf(value)}m${-1.5 * radius} 0h${3 * radius}`} />
          <circle class="paid" cx={xOf(index)} cy={yOf(price)} r={radius} />
        </g>
      ))}
      <text x={PLOT.left} y={SIZE.height - 6}>
        {dayAt(0)}
      </text>
      <text class="end" x={PLOT.right} y={SIZE.height - 6}>
        {dayAt(-1)}
      </text>
    </svg>
  );
}
