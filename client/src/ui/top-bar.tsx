import { dayOf, hourOf, isNight, seasonOf, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import type { JSX } from "preact";
import { t } from "../i18n/language.ts";
import { useGame } from "./game-context.ts";
import { Coins, Scores } from "./parts/figures.tsx";
import { LanguageSwitch } from "./parts/language-switch.tsx";
import { Icon } from "./parts/picture.tsx";

const MINUTES_SHOWN = 10;

export function TopBar(): JSX.Element | null {
  const game = useGame();
  const zoo = game.shown.value.zoo.value ?? game.home.zoo.value;
  if (!zoo) return null;
  const coins = game.home.coins.value;
  return (
    <header class="top-bar">
      <div class="chip zoo-title">
        <h1>{zoo.name}</h1>
        <span class="scores">
          <Scores attractiveness={zoo.attractiveness} reproduction={zoo.reproduction} />
        </span>
      </div>
      <Clock tick={zoo.tick} />
      {/* A new key replays the bounce. */}
      <div class="chip purse" key={coins}>
        <Coins amount={coins} />
      </div>
      <LanguageSwitch />
    </header>
  );
}

function Clock({ tick }: { readonly tick: number }): JSX.Element {
  const minute = Math.floor((tick % TICKS_PER_HOUR) / MINUTES_SHOWN) * MINUTES_SHOWN;
  return (
    <div class="chip clock">
      <strong>
        <Icon name={isNight(tick) ? "moon" : "sun"} />
        {hourOf(tick)}:{String(minute).padStart(2, "0")}
      </strong>
      <small>
        {t(`season.${seasonOf(tick)}`)}
        <span class="day">, {t("time.day", { day: dayOf(tick) + 1 })}</span>
      </small>
    </div>
  );
}
