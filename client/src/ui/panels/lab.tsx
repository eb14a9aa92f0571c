import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { nativesOf } from "@builazoo/shared/catalog/species";
import { LAB_ODDS } from "@builazoo/shared/economy";
import { EGG_KINDS, EGGS, type EggKind, lootRarityOdds, regionsNextTo } from "@builazoo/shared/rules/animals/loot";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { biomeName, percent, speciesName } from "../../i18n/words.ts";
import type { Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Action, Button } from "../parts/action.tsx";
import { RarityOdds, Swatch } from "../parts/odds.tsx";
import { Standing } from "../parts/picture.tsx";

export function Lab({ estate }: { readonly estate: Estate }): JSX.Element | null {
  const { home } = useGame();
  const affairs = home.affairs.value;
  if (!affairs) return null;
  const { lab, signature_color_id } = affairs;
  const { region } = estate.zoo;
  return (
    <>
      <div class="remark signature">
        <strong>{t("lab.source")}</strong>
        <Natives region={region} colorId={signature_color_id} />
        <span>
          {t("lab.color")} <Swatch colorId={signature_color_id} />
        </span>
        <small>{t("lab.signature", { share: percent(LAB_ODDS.signature) })}</small>
      </div>
      <p>
        {t("lab.stock", { eggs: lab.eggs, stock: gradeOf(estate.levels, "lab").stock })}{" "}
        {lab.next_at !== null && t("lab.next", { time: home.timeUntil(lab.next_at) })}
      </p>
      <ul class="rows">
        {EGG_KINDS.map((kind) => (
          <Egg key={kind} kind={kind} estate={estate} inStock={lab.eggs} />
        ))}
      </ul>
      <h3>{t("lab.natives")}</h3>
      <Natives region={region} colorId={region} />
    </>
  );
}

function Natives({ region, colorId }: { readonly region: number; readonly colorId: number }): JSX.Element {
  return (
    <ul class="natives">
      {nativesOf(region).map(({ id }) => (
        <li key={id}>
          <Standing look={{ type: id, colorId, baby: false }} />
          <small>{speciesName(id)}</small>
        </li>
      ))}
    </ul>
  );
}

function Egg({ kind, estate, inStock }: { kind: EggKind; estate: Estate; inStock: number }): JSX.Element {
  const game = useGame();
  const { price, stock, needs, isExotic } = EGGS[kind];
  const { region } = estate.zoo;
  return (
    <li class="row wraps">
      <strong class="lines">{t(`lab.${kind}`)}</strong>
      {needs && !estate.researched.includes(needs) ? (
        <Button label={t("lab.locked")} icon="book" onClick={() => game.showHome({ kind: "research" })} />
      ) : (
        <Action
          label={t("lab.buy")}
          icon="egg"
          tone="primary"
          price={price}
          disabled={inStock < stock}
          isTaught={game.goals.teaches("lab_eggs")}
          intention={{ type: "buy_egg", kind }}
        />
      )}
      <RarityOdds odds={lootRarityOdds(kind)} />
      <small>
        {isExotic
          ? t("lab.neighbours", { biomes: regionsNextTo(region).map(biomeName).join(", ") })
          : t("lab.native", { share: percent(LAB_ODDS.native), biome: biomeName(region) })}{" "}
        {stock > 1 && <b>{t("lab.uses", { count: stock })}</b>}
      </small>
    </li>
  );
}
