import type { Address } from "@builazoo/shared/protocol/answers";
import { AUCTION_LIMITS, AUCTION_TICKS } from "@builazoo/shared/rules/market/auctions";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { fetchEntry } from "../../net/dealing.ts";
import type { AnimalView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Awaiting, useAnswer } from "../parts/answer.tsx";
import { Check } from "../parts/check.tsx";
import { AskingForm } from "../selling/asking-form.tsx";
import { ZooPicker } from "../selling/zoo-picker.tsx";
import { EntryActions } from "../studbook/entry-sheet.tsx";
import { StudOffer } from "./stud-offer.tsx";

interface Props {
  readonly animal: AnimalView;
}

/** The ways to deal in one of the player's animals, besides the stall. */
export function OwnTradePage({ animal }: Props): JSX.Element {
  const game = useGame();
  const [step, setStep] = useState<"auction" | "proposal">();
  const { not_for_trade = [], deposits = [] } = game.home.affairs.value ?? {};
  const isLocked = animal.listable_at > 0;
  const hasTooMany = deposits.filter(({ kind }) => kind === "auction").length >= AUCTION_LIMITS.started;
  const keep = (isKept: boolean): void =>
    void game.act({ type: "allow_trade", animal_id: animal.id, allowed: !isKept });
  const propose = (zoo: Address | undefined): void =>
    zoo && game.showDetail({ kind: "propose", draft: { zoo, giveAnimalId: animal.id } });

  if (step === "auction") return <AuctionForm animal={animal} onCancel={() => setStep(undefined)} />;
  return (
    <>
      <StudOffer animal={animal} />
      <Button
        label={t("auction.start")}
        icon="gavel"
        disabled={isLocked || hasTooMany}
        onClick={() => setStep("auction")}
      />
      {hasTooMany && <small>{t("refusal.too_many_auctions")}</small>}
      <Button
        label={t("proposal.giveOrSwap")}
        icon="gift"
        disabled={isLocked}
        onClick={() => setStep(step ? undefined : "proposal")}
      />
      {step === "proposal" && <ZooPicker chosen={undefined} onChoose={propose} />}
      {isLocked && <small>{t("sell.locked", { time: game.home.timeUntil(animal.listable_at) })}</small>}
      <Check label={t("studbook.keep")} isOn={not_for_trade.includes(animal.id)} onChange={keep} />
    </>
  );
}

function AuctionForm({ animal, onCancel }: Props & { readonly onCancel: () => void }): JSX.Element {
  const game = useGame();
  async function start(price: number): Promise<void> {
    if (await game.act({ type: "start_auction", animal_id: animal.id, price })) game.showHome({ kind: "sales" });
  }
  return (
    <AskingForm
      card={animal}
      isAuction
      confirm={t("auction.confirm")}
      isBusy={game.isPending({ type: "start_auction", animal_id: animal.id })}
      onPrice={(price) => void start(price)}
      onCancel={onCancel}
    >
      <small>{t("auction.pitch", { time: game.home.timeFor(AUCTION_TICKS) })}</small>
    </AskingForm>
  );
}

/** The same page, for an animal of the zoo that is being visited. */
export function VisitedTradePage({ animal }: Props): JSX.Element {
  const { credentials } = useGame();
  const answer = useAnswer(animal.id, () => fetchEntry(credentials, animal.id));
  return answer.value ? (
    <EntryActions entry={answer.value} onStale={answer.askAgain} />
  ) : (
    <Awaiting answer={answer} text={t("studbook.loading")} />
  );
}
