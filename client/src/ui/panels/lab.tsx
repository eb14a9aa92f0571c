import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { nativesOf } from "@builazoo/shared/catalog/species";
import { EGG_KINDS, EGGS, type EggKind, lootRarityOdds } from "@builazoo/shared/rules/animals/loot";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { biomeName, percent, speciesName } from "../../i18n/words.ts";
import type { Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Action, Button } from "../parts/action.tsx";
import { RarityOdds } from "../parts/odds.tsx";
import { Standing } from "../parts/picture.tsx";

export function Lab({ estate }: { readonly estate: Estate }): JSX.Element | null {
  const { home } = useGame();
  const lab = home.affairs.value?.lab;
  if (!lab) return null;
  const { region } = estate.zoo;
  return (
    <>
      <p>
        {t("lab.stock", { eggs: lab.eggs, stock: gradeOf(estate.levels, "lab").stock })}{" "}
        {lab.next_at !== null && t("lab.next", { time: home.timeUntil(lab.next_at) })}
      </p>
      <ul class="rows">
        {EGG_KINDS.map((kind) => (
          <Egg key={kind} kind={kind} estate={estate} isInStock={lab.eggs > 0} />
        ))}
      </ul>
      <h3>{t("lab.natives", { biome: biomeName(region) })}</h3>
      <ul class="natives">
        {nativesOf(region).map(({ id }) => (
          <li key={id}>
            <Standing look={{ type: id, colorId: region, baby: false }} />
            <small>{speciesName(id)}</small>
          </li>
        ))}
      </ul>
    </>
  );
}

function Egg({ kind, estate, isInStock }: { kind: EggKind; estate: Estate; isInStock: boolean }): JSX.Element {
  const game = useGame();
  const { price, needs, native, naturalCoat } = EGGS[kind];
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
          disabled={!isInStock}
          isTaught={game.goals.teaches("lab_eggs")}
          intention={{ type: "buy_egg", kind }}
        />
      )}
      <RarityOdds odds={lootRarityOdds(kind)} />
      <small>{t("lab.odds", { native: percent(native), tinted: percent(1 - naturalCoat) })}</small>
    </li>
  );
}
