import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import type { Match } from "../../state/contracts.ts";
import type { AnimalView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Pay } from "../parts/figures.tsx";
import { Icon } from "../parts/picture.tsx";

/** It sends nothing yet: it brings the animal to the truck. */
export function DeliverButton({ match }: { readonly match: Match }): JSX.Element {
  const game = useGame();
  const isTaught = game.goals.teaches("contracts");
  const isBusy = game.isPending({ type: "fill_contract", contract_id: match.contract.id });
  return (
    <Button
      label={t("contracts.deliver")}
      tone="primary"
      isTaught={isTaught}
      isBusy={isBusy}
      onClick={() => game.showMatch(match)}
    />
  );
}

/** Says that a city wants this animal, and leads to its delivery, or says what stands in the way. */
export function MatchCard({ match }: { readonly match: Match }): JSX.Element {
  const { contract, animal } = match;
  const bar = useGame().contracts.barTo(contract, animal);
  return (
    <div class="goal">
      <Icon name="scroll" zoom={2} />
      <div class="lines">
        <strong>{t("contracts.wantsYours", { city: contract.city.name, name: animal.name })}</strong>
        <Pay coins={contract.coins} renown={contract.renown} />
        {bar && <small class="lack">{bar}</small>}
      </div>
      {!bar && <DeliverButton match={match} />}
    </div>
  );
}

/** For the panel of one of the player's animals. It is empty unless a city wants that one. */
export function WantedByCity({ animal }: { readonly animal: AnimalView }): JSX.Element | null {
  const contract = useGame().contracts.wanting(animal);
  if (!contract) return null;
  return (
    <div class="row contract ready">
      <MatchCard match={{ contract, animal }} />
    </div>
  );
}
