import { DESK_LIMITS, type StandingOrders } from "@builazoo/shared/protocol/desk";
import { MOST_KEPT_FOR_THE_RESERVE } from "@builazoo/shared/rules/animals/surplus";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { fatesIn } from "../../state/breeding/fates.ts";
import { useGame } from "../game-context.ts";
import { filter } from "../list/sieves.tsx";
import { Button } from "../parts/action.tsx";
import { Check } from "../parts/check.tsx";
import { Choice } from "../parts/choice.tsx";

const COUNTS = Array.from({ length: DESK_LIMITS.keep }, (_, index) => index + 1);

export function StandingOrdersForm(): JSX.Element {
  const game = useGame();
  // Each command has all the orders, so a second change must build on a first that is still on its way.
  const sent = game.outbox.pending.value.findLast((command) => command.type === "set_standing_orders");
  const { bar_newborns, keep, list_surplus, keep_for_contracts, keep_for_reserve } =
    sent ?? game.home.desk.value.standing_orders;
  const orders = { bar_newborns, keep, list_surplus, keep_for_contracts, keep_for_reserve };
  const set =
    <Part extends keyof StandingOrders>(part: Part) =>
    (value: StandingOrders[Part]): void =>
      void game.act({ type: "set_standing_orders", ...orders, [part]: value });
  const surplus = [...fatesIn(game).values()].filter((fate) => fate === "surplus").length;

  function showSurplus(): void {
    filter.value = { group: "surplus" };
    game.showHome({ kind: "animals" });
  }

  return (
    <>
      <p>{t("standing.pitch")}</p>
      <Check label={t("standing.bar")} isOn={bar_newborns} onChange={set("bar_newborns")} />
      <Check label={t("standing.list")} isOn={list_surplus} onChange={set("list_surplus")} />
      {list_surplus && (
        <>
          <Choice
            label={t("standing.keepLabel")}
            options={COUNTS.map((value) => ({ value, text: t("standing.keep", { count: value }) }))}
            current={keep}
            onChoose={set("keep")}
          />
          <small>{t("standing.surplus", { count: keep })}</small>
          <Check label={t("standing.contracts")} isOn={keep_for_contracts} onChange={set("keep_for_contracts")} />
          <Check
            label={t("standing.reserve", { most: MOST_KEPT_FOR_THE_RESERVE })}
            isOn={keep_for_reserve}
            onChange={set("keep_for_reserve")}
          />
          <p class="remark">{t("standing.never")}</p>
          {surplus > 0 && <Button label={t("standing.see", { count: surplus })} icon="tag" onClick={showSurplus} />}
        </>
      )}
    </>
  );
}
