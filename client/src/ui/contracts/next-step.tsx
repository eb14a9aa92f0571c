import type { Contract } from "@builazoo/shared/rules/market/contracts";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { seemsBoughtFor } from "../../state/contracts.ts";
import type { Game } from "../../state/game.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Pay } from "../parts/figures.tsx";
import { AskedAnimal } from "./contract-summary.tsx";
import { MatchCard } from "./deliver.tsx";

/**
 * The delivery of an animal that was bought for a contract, or a newcomer's next step toward a first one. Any other
 * animal may well be one to keep, so only the menu's badge speaks of that.
 */
export function nextContractStep({ contracts, goals, home }: Game): JSX.Element | undefined {
  const match = contracts.matches.value.find(seemsBoughtFor);
  if (match) return <MatchCard match={match} />;
  // A new zoo's oldest contracts are those that an offer close by can fill.
  const oldest = home.affairs.value?.contracts.find(({ kind }) => kind !== "breeding");
  return oldest && goals.teachesTrade() ? <AskCard contract={oldest} /> : undefined;
}

function AskCard({ contract }: { readonly contract: Contract }): JSX.Element {
  const game = useGame();
  const { id, city, species, coins, renown } = contract;
  return (
    <div class="goal">
      <AskedAnimal contract={contract} />
      <div class="lines">
        <strong>{t("contracts.wants", { city: city.name, species: speciesName(species) })}</strong>
        <Pay coins={coins} renown={renown} />
      </div>
      <Button
        label={t("contracts.find")}
        tone="primary"
        isTaught
        onClick={() => game.show({ kind: "contract", contractId: id })}
      />
    </div>
  );
}
