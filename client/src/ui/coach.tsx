import type { JSX } from "preact";
import { t } from "../i18n/language.ts";
import { conditionOf } from "../state/condition.ts";
import type { Game } from "../state/game.ts";
import { neediestIn } from "../state/listing.ts";
import type { ZooFeed } from "../state/zoo-feed.ts";
import { MatchCard } from "./contracts/deliver.tsx";
import { TradeLesson } from "./contracts/trade-lesson.tsx";
import { useGame } from "./game-context.ts";
import { GoalCard } from "./goals/goal-list.tsx";
import { Button } from "./parts/action.tsx";
import { VisitBar } from "./reserve/visit-bar.tsx";

/** One line above the menu: what is going on, or what is most worth doing next. */
export function Coach(): JSX.Element | null {
  const game = useGame();
  const isBusy = game.panel.value ?? game.worksite.tool.value ?? game.movingId.value ?? game.showsReport.value;
  const tip = !isBusy && tipFor(game);
  if (!tip) return null;
  return (
    <aside class="coach card" aria-label={t("coach.title")}>
      {tip}
    </aside>
  );
}

function tipFor(game: Game): JSX.Element | undefined {
  if (game.reserveVisit.value) return <VisitBar visit={game.reserveVisit.value} />;
  return game.visit.value ? visitTip(game, game.visit.value) : homeTip(game);
}

function visitTip(game: Game, visit: ZooFeed): JSX.Element {
  const { name: zoo, zoo_id: zooId } = visit.zoo.value ?? {};
  const showResidents = (): void => {
    game.panel.value = { kind: "residents" };
  };
  return (
    <>
      <p>{zoo === undefined ? t("link.connecting") : t("visit.banner", { zoo })}</p>
      {zoo !== undefined && <Button label={t("nav.residents")} icon="paw" onClick={showResidents} />}
      {zooId && (
        <Button label={t("friends.card")} icon="friends" onClick={() => game.showDetail({ kind: "zoo", zooId })} />
      )}
      <Button label={t("visit.back")} tone="primary" onClick={() => game.showMap()} />
    </>
  );
}

/** An animal in danger comes first, then a proposal, a delivery, a reward, whatever else needs the owner, and a lesson. */
function homeTip(game: Game): JSX.Element | undefined {
  const { home, goals } = game;
  const estate = home.estate.value;
  if (!estate) return undefined;

  const animal = neediestIn(estate);
  const condition = animal && conditionOf(animal, estate);
  const opportunity = opportunityFor(game);
  if (opportunity && (condition?.effects?.health ?? 0) >= 0) return opportunity;
  if (animal && condition?.troubles[0]) {
    return (
      <>
        <p>{t("coach.trouble", { name: animal.name, trouble: t(`trouble.${condition.troubles[0]}`) })}</p>
        <Button label={t("coach.help")} tone="primary" onClick={() => game.showAnimal(animal.id)} />
      </>
    );
  }

  const lesson = goals.lesson.value;
  if (lesson) return goals.teachesTrade() ? <TradeLesson goal={lesson} /> : <GoalCard goal={lesson} />;
  const [trip] = home.trips.value.toSorted((a, b) => a.due_at - b.due_at);
  return trip && <p>{t("coach.truck", { name: trip.animal.name, time: home.timeUntil(trip.due_at) })}</p>;
}

function opportunityFor(game: Game): JSX.Element | undefined {
  const [proposal] = game.proposals.waiting.value;
  if (proposal) {
    const open = (): void => game.showDetail({ kind: "proposal", proposalId: proposal.id });
    return (
      <>
        <p>{t("proposal.waits", { zoo: proposal.other_zoo?.name ?? t("notices.closedZoo") })}</p>
        <Button label={t("proposal.see")} icon="gift" tone="primary" onClick={open} />
      </>
    );
  }
  const [reached] = game.goals.reached.value;
  const match = game.contracts.nextDelivery.value;
  return match ? <MatchCard match={match} /> : reached && <GoalCard goal={reached} />;
}
