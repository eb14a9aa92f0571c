import type { ProposalJson } from "@builazoo/shared/protocol/proposals";
import { PROPOSAL_LIMITS } from "@builazoo/shared/rules/market/proposals";
import { feeOn } from "@builazoo/shared/rules/market/trade";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Awaiting, usePolled } from "../parts/answer.tsx";
import { Icon, Standing } from "../parts/picture.tsx";
import { type Share, sidesOf } from "./side.tsx";

export function ProposalList(): JSX.Element {
  const game = useGame();
  const answer = usePolled(game.proposals.open);
  const [open, received] = [answer.value, game.proposals.waiting.value];
  if (!open) return <Awaiting answer={answer} text={t("proposal.loading")} />;
  const sent = open.filter(({ from_zoo_id }) => from_zoo_id === game.zooId);
  return (
    <>
      <h3>{t("proposal.received")}</h3>
      {received.length === 0 && <small>{t("proposal.noneReceived")}</small>}
      <Rows proposals={received} />
      <h3>
        {t("proposal.sent")} ({sent.length}/{PROPOSAL_LIMITS.sent})
      </h3>
      {sent.length === 0 && <small>{t("proposal.pitch")}</small>}
      <Rows proposals={sent} />
      <Button label={t("studbook.open")} icon="search" onClick={() => game.showStudbook({})} />
    </>
  );
}

function Rows({ proposals }: { readonly proposals: readonly ProposalJson[] }): JSX.Element {
  const game = useGame();
  return (
    <ul class="rows">
      {proposals.map((proposal) => {
        const { id, other_zoo, expires_at } = proposal;
        const { given, received } = sidesOf(proposal, game.zooId);
        const pictured = received.animal ?? given.animal;
        return (
          <li key={id}>
            <button type="button" class="row" onClick={() => game.showDetail({ kind: "proposal", proposalId: id })}>
              {pictured ? (
                <Standing look={{ type: pictured.type, colorId: pictured.color_id, baby: false }} />
              ) : (
                <Icon name="gift" zoom={2} />
              )}
              <span class="lines wrapped">
                <strong>{other_zoo?.name ?? t("notices.closedZoo")}</strong>
                <span>
                  {t("proposal.summary", {
                    given: wordsFor(given),
                    received: wordsFor({ ...received, coins: received.coins - feeOn(received.coins) }),
                  })}
                </span>
                <small>{t("offer.ends", { time: game.home.timeUntil(expires_at) })}</small>
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function wordsFor({ animal, coins }: Share): string {
  const parts = [animal ? speciesName(animal.type) : [], coins > 0 ? t("proposal.coins", { count: coins }) : []].flat();
  return parts.join(" + ") || t("proposal.nothing");
}
