import type { ProposalJson } from "@builazoo/shared/protocol/proposals";
import { feeOn } from "@builazoo/shared/rules/market/trade";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { Quote } from "../market/quote.tsx";
import { Coins } from "../parts/figures.tsx";
import { AnimalFacts } from "../studbook/animal-facts.tsx";

/** What goes one way. An animal that has an id and nothing else has died or left the game. */
export interface Share {
  readonly animalId: string | null;
  readonly animal: ProposalJson["give_animal"];
  readonly coins: number;
}

/** As the player sees it. */
export function sidesOf(proposal: ProposalJson, zooId: string): { given: Share; received: Share } {
  const sent = { animalId: proposal.give_animal_id, animal: proposal.give_animal, coins: proposal.give_coins };
  const asked = { animalId: proposal.take_animal_id, animal: proposal.take_animal, coins: proposal.take_coins };
  return proposal.from_zoo_id === zooId ? { given: sent, received: asked } : { given: asked, received: sent };
}

/** Coins that come are shown less the market's fee. */
export function Side({ share, isReceived }: { readonly share: Share; readonly isReceived: boolean }): JSX.Element {
  const { animalId, animal, coins } = share;
  return (
    <div class={isReceived ? "side received" : "side"}>
      <h3>{t(isReceived ? "proposal.youGet" : "proposal.youGive")}</h3>
      {animal && (
        <AnimalFacts animal={animal}>
          <Quote going_price={animal.going_price} alive={undefined} />
        </AnimalFacts>
      )}
      {animalId && !animal && <p>{t("proposal.animalGone")}</p>}
      {coins > 0 && (
        <p>
          <Coins amount={isReceived ? coins - feeOn(coins) : coins} />{" "}
          {isReceived && <small>{t("proposal.afterFee", { coins, fee: feeOn(coins) })}</small>}
        </p>
      )}
      {!animalId && coins === 0 && <p>{t("proposal.nothing")}</p>}
    </div>
  );
}
