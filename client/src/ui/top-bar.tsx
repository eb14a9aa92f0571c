import { dayOf, hourOf, isNight, type Season, seasonOf, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import type { JSX } from "preact";
import type { IconName } from "../art/scenery/icons.ts";
import { t } from "../i18n/language.ts";
import { useGame } from "./game-context.ts";
import { Coins, Scores } from "./parts/figures.tsx";
import { Icon } from "./parts/picture.tsx";
import { RankChip } from "./renown/rank-chip.tsx";

const MINUTES_SHOWN = 10;
const MOST_COUNTED = 99;
/** By day. */
const SEASON_ICONS: Record<Season, IconName> = {
  spring: "blossom",
  summer: "sun",
  autumn: "maple",
  winter: "snowflake",
};

export function TopBar(): JSX.Element | null {
  const game = useGame();
  const zoo = game.shown.value.zoo.value ?? game.home.zoo.value;
  if (!zoo) return null;
  const coins = game.home.coins.value;
  const unread = game.home.unreadNotices.value;
  const toggle = (kind: "news" | "settings") => (): void => {
    const isOpen = game.panel.value?.kind === kind;
    game.putDown();
    if (!isOpen) game.panel.value = { kind };
  };
  return (
    <header class="top-bar">
      <div class="chip zoo-title">
        <h1>{zoo.name}</h1>
        <span class="scores">
          <Scores attractiveness={zoo.attractiveness} reproduction={zoo.reproduction} />
        </span>
        {!game.visit.value && (
          <button
            type="button"
            class="rename-zoo"
            title={t("decor.sign")}
            onClick={() => game.showHome({ kind: "decor", page: "sign" })}
          >
            <Icon name="pencil" label={t("decor.sign")} />
          </button>
        )}
      </div>
      <RankChip />
      <Clock tick={zoo.tick} />
      {/* A new key replays the bounce. */}
      <div class="chip purse" key={coins}>
        <Coins amount={coins} />
      </div>
      <button type="button" class="round news-button" title={t("notices.title")} onClick={toggle("news")}>
        <Icon name="bell" zoom={1.5} label={t("notices.title")} />
        {unread > 0 && (
          <span class="badge" role="img" aria-label={t("notices.unread", { count: unread })}>
            {unread > MOST_COUNTED ? `${MOST_COUNTED}+` : unread}
          </span>
        )}
      </button>
      <button type="button" class="round" title={t("nav.settings")} onClick={toggle("settings")}>
        <Icon name="sliders" zoom={1.5} label={t("nav.settings")} />
      </button>
    </header>
  );
}

function Clock({ tick }: { readonly tick: number }): JSX.Element {
  const minute = Math.floor((tick % TICKS_PER_HOUR) / MINUTES_SHOWN) * MINUTES_SHOWN;
  return (
    <div class="chip clock">
      <strong>
        <Icon name={isNight(tick) ? "moon" : SEASON_ICONS[seasonOf(tick)]} />
        {hourOf(tick)}:{String(minute).padStart(2, "0")}
      </strong>
      <small>
        {t(`season.${seasonOf(tick)}`)}
        <span class="day">, {t("time.day", { day: dayOf(tick) + 1 })}</span>
      </small>
    </div>
  );
}
