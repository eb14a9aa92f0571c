import { EXCUSES, type Phrase } from "@builazoo/shared/catalog/phrases";
import { PROBATION } from "@builazoo/shared/economy";
import type { ProposalJson } from "@builazoo/shared/protocol/proposals";
import { LEAST_HEALTH, unfitnessOf } from "@builazoo/shared/rules/market/deliveries";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { fetchProposal } from "../../net/dealing.ts";
import { cardOf } from "../../state/views.ts";
import { ZooLine } from "../friends/zoo-line.tsx";
import { useGame } from "../game-context.ts";
import { OptionalChoice } from "../market/choices.tsx";
import { Prospect } from "../market/prospect.tsx";
import { DetailSheet } from "../panels/detail-sheet.tsx";
import { Button } from "../parts/action.tsx";
import { Awaiting, useAnswer, usePolled } from "../parts/answer.tsx";
import { revealed } from "../parts/focus.ts";
import { SecondThought } from "../parts/second-thought.tsx";
import { Side, sidesOf } from "./side.tsx";

interface Props {
  readonly proposal: ProposalJson;
}

export function ProposalSheet({ proposalId }: { readonly proposalId: string }): JSX.Element {
  const game = useGame();
  const isOpen = usePolled(game.proposals.open).value?.some(({ id }) => id === proposalId);
  const answer = useAnswer(`${proposalId} ${isOpen}`, () => fetchProposal(game.credentials, proposalId));
  return (
    <DetailSheet title={t("proposal.title")}>
      {answer.value ? <Terms proposal={answer.value} /> : <Awaiting answer={answer} text={t("proposal.loading")} />}
    </DetailSheet>
  );
}

function Terms({ proposal }: Props): JSX.Element {
  const game = useGame();
  const { id, other_zoo, from_zoo_id, phrase, answer, status, counter_id, expires_at } = proposal;
  const { given, received } = sidesOf(proposal, game.zooId);
  const isOpen = status === "open";
  const withdraw = (): void =>
    void game.act({ type: "withdraw_proposal", proposal_id: id }).then(() => game.proposals.open.refresh());
  return (
    <>
      {!isOpen && (
        <p class="remark" role="status">
          <strong>{t(`proposal.status.${status}`)}</strong> {answer && <q>{t(`phrase.${answer}`)}</q>}
        </p>
      )}
      {counter_id && (
        <Button
          label={t("proposal.seeCounter")}
          tone="primary"
          onClick={() => game.showDetail({ kind: "proposal", proposalId: counter_id })}
        />
      )}
      {other_zoo && (
        <ZooLine zoo={other_zoo}>
          {isOpen ? t("offer.ends", { time: game.home.timeUntil(expires_at) }) : undefined}
        </ZooLine>
      )}
      {phrase && <q class="said">{t(`phrase.${phrase}`)}</q>}
      <Side share={received} isReceived />
      {isOpen && received.animal && <Prospect card={cardOf(received.animal)} seller={other_zoo?.position} />}
      <Side share={given} isReceived={false} />
      {isOpen && from_zoo_id !== game.zooId && <Answers proposal={proposal} />}
      {isOpen && from_zoo_id === game.zooId && (
        <Button
          label={t("sales.withdraw")}
          isBusy={game.isPending({ type: "withdraw_proposal", proposal_id: id })}
          onClick={withdraw}
        />
      )}
    </>
  );
}

function Answers({ proposal }: Props): JSX.Element {
  const game = useGame();
  const [step, setStep] = useState<"accepting" | "declining">();
  const [excuse, setExcuse] = useState<Phrase>();
  const { id: proposal_id, other_zoo: zoo, give_animal_id, give_coins, take_animal_id, take_coins } = proposal;
  const bar = useBarToAccepting(proposal);
  const isBusy = game.isPending({ proposal_id });
  const isGift = take_animal_id === null && take_coins === 0;
  const send = (type: "accept_proposal" | "decline_proposal", phrase: Phrase | undefined) => (): void =>
    void game.act({ type, proposal_id, ...(phrase && { phrase }) }).then(() => game.proposals.open.refresh());

  if (step === "accepting") {
    return (
      <SecondThought
        question={t("proposal.question")}
        yes={t("proposal.confirm")}
        isBusy={isBusy}
        onYes={send("accept_proposal", undefined)}
        onNo={() => setStep(undefined)}
      />
    );
  }
  if (step === "declining") {
    return (
      <div class="remedy" ref={revealed}>
        <OptionalChoice<Phrase>
          label={t("proposal.why")}
          none={t("proposal.noWord")}
          values={EXCUSES}
          textOf={(phrase) => t(`phrase.${phrase}`)}
          current={excuse}
          onChoose={setExcuse}
        />
        <div class="choice">
          <Button label={t("action.cancel")} onClick={() => setStep(undefined)} />
          <Button label={t("proposal.sendRefusal")} isBusy={isBusy} onClick={send("decline_proposal", excuse)} />
        </div>
      </div>
    );
  }
  const terms = { giveAnimalId: take_animal_id ?? undefined, takeAnimalId: give_animal_id ?? undefined };
  const counter = (): void =>
    void (
      zoo &&
      game.showDetail({
        kind: "propose",
        draft: { zoo, ...terms, coins: take_coins - give_coins, counters: proposal_id },
      })
    );
  return (
    <>
      {bar && <p class="warning">{bar}</p>}
      <Button
        label={t("proposal.accept")}
        icon="check"
        tone="primary"
        disabled={bar !== undefined}
        isBusy={isBusy}
        onClick={isGift ? send("accept_proposal", "thanks") : () => setStep("accepting")}
      />
      <div class="choice">
        <Button label={t("proposal.counter")} onClick={counter} />
        <Button label={t("proposal.decline")} onClick={() => setStep("declining")} />
      </div>
    </>
  );
}

/** Why the server would refuse, in words. */
function useBarToAccepting({ give_animal_id, take_animal_id, take_coins, limit }: ProposalJson): string | undefined {
  const { home } = useGame();
  const asked = home.zoo.value?.animals[take_animal_id ?? ""];
  const unfitness = asked && asked.stage !== "egg" && unfitnessOf({ ...asked, isIll: asked.is_ill });
  if (take_animal_id && !asked) return t("proposal.notHere");
  if (asked?.listable_at) return t("sell.locked", { time: home.timeUntil(asked.listable_at) });
  if (unfitness) return t(`lack.${unfitness}`, { health: LEAST_HEALTH });
  if (limit) return t(`proposal.limit.${limit.cap}`, { ...limit, rank: PROBATION.untilRank });
  if (take_coins > home.coins.value) return t("map.short", { count: take_coins - home.coins.value });
  if (give_animal_id && home.isTruckFull.value) return t("refusal.truck_full");
  return give_animal_id && !asked && home.affairs.value?.is_full ? t("refusal.zoo_full") : undefined;
}
