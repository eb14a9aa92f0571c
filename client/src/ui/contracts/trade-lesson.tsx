import type { GoalId } from "@builazoo/shared/catalog/goals";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { useGame } from "../game-context.ts";
import { GoalCard } from "../goals/goal-list.tsx";
import { Button } from "../parts/action.tsx";
import { Pay } from "../parts/figures.tsx";
import { AskedAnimal } from "./contract-summary.tsx";

/** Teaches a purchase or a delivery by a real contract. With none to show, it is the goal's plain card. */
export function TradeLesson({ goal }: { readonly goal: GoalId }): JSX.Element {
  const game = useGame();
  // A new zoo's oldest contracts are those that an offer close by can fill.
  const contract = game.home.affairs.value?.contracts.find(({ kind }) => kind !== "breeding");
  if (!contract) return <GoalCard goal={goal} />;
  const { id, city, species, coins, renown } = contract;
  return (
    <div class="goal">
      <AskedAnimal contract={contract} />
      <div class="lines">
        <strong>{t("contracts.wants", { city: city.name, species: speciesName(species) })}</strong>
        <Pay coins={coins} renown={renown} />
      </div>
      <Button
        label={t(game.contracts.isReady(contract) ? "goals.show" : "contracts.find")}
        tone="primary"
        isTaught
        onClick={() => game.show({ kind: "contract", contractId: id })}
      />
    </div>
  );
}
