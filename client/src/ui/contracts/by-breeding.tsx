import { SPECIES } from "@builazoo/shared/catalog/species";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { NO_SUPPLY } from "../../state/breeding/stock.ts";
import { planFor } from "../desk/planner.tsx";
import { usePlan } from "../desk/use-plan.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Way, type WayProps } from "./way.tsx";

/** What the zoo's own animals could do. The planner looks at other zoos' too. */
export function ByBreeding({ contract }: WayProps): JSX.Element {
  const game = useGame();
  const plan = usePlan(contract, NO_SUPPLY);
  const openPlanner = (): void => {
    planFor(game, contract);
    game.showHome({ kind: "desk", page: "planner" });
  };
  return (
    <Way icon="heart" title={t("ways.byBreeding")}>
      <div class="step">
        <small>
          {plan
            ? t("planner.fromOwn", { count: plan.crosses.length, time: game.home.timeFor(plan.ticks) })
            : t("planner.notFromOwn")}
        </small>
        <Button label={t("planner.open")} icon="route" onClick={openPlanner} />
      </div>
      {SPECIES[contract.species].nativeBiome === game.home.zoo.value?.region && (
        <div class="step">
          <small>{t("ways.native")}</small>
          <Button label={t("nav.lab")} icon="flask" onClick={() => game.showHome({ kind: "lab" })} />
        </div>
      )}
    </Way>
  );
}
