import { SPECIES } from "@builazoo/shared/catalog/species";
import type { Wanted } from "@builazoo/shared/rules/market/wanted";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { useGame } from "../game-context.ts";
import { Coins, LeastStars } from "../parts/figures.tsx";
import { Swatch } from "../parts/odds.tsx";
import { Standing } from "../parts/picture.tsx";

interface Props {
  readonly order: Wanted;
  /** The name of the zoo that posted it, unless that is the player's. */
  readonly buyer?: string;
}

export function WantedSummary({ order, buyer }: Props): JSX.Element {
  const { home } = useGame();
  const { species, color_id, least_rarity, kin_ids, price, expires_at } = order;
  const stranger = home.zoo.value?.animals[kin_ids[0] ?? ""];
  const kin = stranger ? t("wanted.notKin", { name: stranger.name }) : t("wanted.newBlood");
  return (
    <div class="row">
      <Standing look={{ type: species, colorId: color_id ?? SPECIES[species].nativeBiome, baby: false }} />
      <span class="lines">
        <strong>
          {speciesName(species)} <LeastStars rarity={least_rarity} />
        </strong>
        <span>
          {color_id === null ? t("search.anyColor") : <Swatch colorId={color_id} />}
          {kin_ids.length > 0 && ` · ${kin}`}
        </span>
        <small>
          {buyer && `${buyer} · `}
          {t("offer.ends", { time: home.timeUntil(expires_at) })}
        </small>
      </span>
      <span class="price">
        <Coins amount={price} />
      </span>
    </div>
  );
}
