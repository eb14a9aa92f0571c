import { KEEPER_PAY } from "@builazoo/shared/economy";
import { KEEPERS, type Orders } from "@builazoo/shared/rules/land/keepers";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import type { Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Action } from "../parts/action.tsx";
import { Check } from "../parts/check.tsx";
import { Choice } from "../parts/choice.tsx";
import { GearList } from "../tempers/gear-list.tsx";

const HEALING_THRESHOLDS = [0, 30, 50, 70, 90];

export function Keepers({ estate }: { readonly estate: Estate }): JSX.Element | null {
  const game = useGame();
  // Those that are still on their way count, so that two quick changes do not undo each other.
  const orders =
    game.outbox.pending.value.findLast((command) => command.type === "set_orders") ?? game.home.affairs.value?.orders;
  const locker = game.home.affairs.value?.gear;
  if (!orders || !locker) return null;
  const { feed, clean, heal_under } = orders;
  const keepers = Object.keys(estate.zoo.keepers).length;
  const change = (changes: Partial<Orders>): void =>
    void game.act({ type: "set_orders", feed, clean, heal_under, ...changes });
  const thresholds = [...new Set([...HEALING_THRESHOLDS, heal_under])].map((health) => ({
    value: health,
    text: health === 0 ? t("keepers.never") : t("keepers.under", { health }),
  }));

  return (
    <>
      <small>
        {t("keepers.pitch")}{" "}
        {t("keepers.wage", { count: KEEPER_PAY.wage, days: KEEPER_PAY.shiftTicks / TICKS_PER_DAY })}
      </small>
      <h3>{t("keepers.count", { keepers, most: KEEPERS.most })}</h3>
      <div class="choice">
        <Action label={t("keepers.dismiss")} disabled={keepers === 0} intention={{ type: "dismiss_keeper" }} />
        <Action
          label={t("keepers.hire")}
          icon="keeper"
          tone="primary"
          price={KEEPER_PAY.hiring}
          disabled={keepers >= KEEPERS.most}
          intention={{ type: "hire_keeper" }}
        />
      </div>
      <h3>{t("keepers.orders")}</h3>
      <Check label={t("keepers.feed")} isOn={feed} onChange={(isOn) => change({ feed: isOn })} />
      <Check label={t("keepers.clean")} isOn={clean} onChange={(isOn) => change({ clean: isOn })} />
      <p class="check">
        {t("keepers.heal")}
        <Choice
          label={t("keepers.heal")}
          options={thresholds}
          current={heal_under}
          onChoose={(health) => change({ heal_under: health })}
        />
      </p>
      {estate.zoo.has_clashes && <GearList locker={locker} />}
    </>
  );
}
