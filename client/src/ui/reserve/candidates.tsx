import { RESERVES } from "@builazoo/shared/economy";
import type { Prospects } from "@builazoo/shared/protocol/reserves";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import type { Candidate } from "../../state/reserves.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Renown } from "../parts/figures.tsx";
import type { ReserveProps } from "./parts.tsx";

/** The player's animals of the reserve's species, with what each would count and earn, or why none can go. */
export function Candidates({ reserve, prospects }: ReserveProps & { readonly prospects: Prospects }): JSX.Element {
  const { reserves, home } = useGame();
  const { closure, new_blood } = prospects;
  if (closure === "full") return <p>{t("reserves.nextWeek", { time: home.timeUntil(reserve.ends_at) })}</p>;
  if (closure)
    return <p>{t("reserves.lastCall", { time: home.timeUntil(reserve.ends_at - RESERVES.lastCallTicks) })}</p>;

  const candidates = reserves.candidates.value;
  return (
    <>
      <h3 class="with-aside">
        {t("reserves.mine")}
        <small>{t("reserves.share", { points: reserve.mine.points, most: RESERVES.renown.length })}</small>
      </h3>
      {candidates.length === 0 ? (
        <p class="none-owned">
          {t("reserves.noneOwned")} {t("reserves.next")} <Renown amount={`+${new_blood.renown}`} />
        </p>
      ) : (
        <ul class="rows">
          {candidates.map((candidate) => (
            <li key={candidate.animal.id}>
              <CandidateRow reserve={reserve} candidate={candidate} />
            </li>
          ))}
        </ul>
      )}
      <small>{t("reserves.rule", RESERVES.points)}</small>
    </>
  );
}

/** Its button sends nothing yet: it brings the animal to the truck. */
function CandidateRow({ reserve, candidate }: ReserveProps & { readonly candidate: Candidate }): JSX.Element {
  const game = useGame();
  const { animal, points, renown } = candidate;
  const bar = game.reserves.barTo(animal);
  if (bar) {
    return (
      <button type="button" class="row" onClick={() => game.showAnimal(animal.id)}>
        <AnimalSummary card={animal}>
          <b class="lack">{bar}</b>
        </AnimalSummary>
      </button>
    );
  }
  const isNewBlood = points === RESERVES.points.newBlood;
  return (
    <div class="row sendable">
      <AnimalSummary card={animal}>
        <b class={isNewBlood ? "next" : ""}>{t(isNewBlood ? "reserves.newBlood" : "reserves.kin", { points })}</b>
      </AnimalSummary>
      <Renown amount={`+${renown}`} />
      <Button
        label={t("reserves.send")}
        tone="primary"
        onClick={() => game.showShipment(game.reserves.shipmentOf(reserve, candidate))}
      />
    </div>
  );
}
