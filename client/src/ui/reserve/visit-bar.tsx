import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import type { ReserveVisit } from "../../state/reserve-visit.ts";
import { reserveName } from "../../state/reserves.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { populationOf, ReserveProgress, TrophyCup } from "./parts.tsx";
import { ResidentSummary } from "./resident-summary.tsx";

/** Where the player is, or the animal that they have chosen. */
export function VisitBar({ visit }: { readonly visit: ReserveVisit }): JSX.Element {
  const game = useGame();
  const [reserve, chosen] = [visit.reserve.value, visit.chosen.value];
  const showList = (): void => {
    game.panel.value = { kind: "wildlife" };
  };
  return (
    <div class="visit-bar">
      {chosen ? (
        <ResidentSummary resident={chosen} />
      ) : (
        <span class="summary">
          <TrophyCup reserve={reserve} />
          <span class="lines">
            <strong>{reserveName(reserve)}</strong>
            <ReserveProgress reserve={reserve} />
            <small>{populationOf(reserve)}</small>
          </span>
        </span>
      )}
      <Button label={t("nav.residents")} icon="paw" onClick={showList} />
      <Button label={t("visit.back")} tone="primary" onClick={() => game.showMap()} />
    </div>
  );
}
