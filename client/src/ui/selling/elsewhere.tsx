import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { fetchEntry } from "../../net/dealing.ts";
import { cardOf } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { useAnswer } from "../parts/answer.tsx";

/** The player's animals that are at auction or in a proposal, and those at stud. */
export function Elsewhere(): JSX.Element {
  const game = useGame();
  const { deposits = [], studs = [] } = game.home.affairs.value ?? {};
  const residents = game.home.zoo.value?.animals ?? {};
  return (
    <ul class="rows">
      {deposits.map(
        ({ id, kind, animal_id }) =>
          animal_id && (
            <li key={id}>
              <InEscrow animalId={animal_id} id={id} isAuction={kind === "auction"} />
            </li>
          ),
      )}
      {studs.map(({ animal_id, fee }) => {
        const animal = residents[animal_id];
        const open = (): void => game.showHome({ kind: "animal", animalId: animal_id, page: "trade" });
        return (
          animal && (
            <li key={animal_id}>
              <button type="button" class="row" onClick={open}>
                <AnimalSummary card={animal}>
                  <b>{t("studbook.atStud", { fee })}</b>
                </AnimalSummary>
              </button>
            </li>
          )
        );
      })}
    </ul>
  );
}

function InEscrow({ id, animalId, isAuction }: { id: string; animalId: string; isAuction: boolean }): JSX.Element {
  const game = useGame();
  const entry = useAnswer(animalId, () => fetchEntry(game.credentials, animalId)).value;
  const where = <b>{t(isAuction ? "studbook.atAuction" : "proposal.holds")}</b>;
  const open = (): void =>
    game.showDetail(isAuction ? { kind: "auction", auctionId: id } : { kind: "proposal", proposalId: id });
  return (
    <button type="button" class="row" onClick={open}>
      {entry ? <AnimalSummary card={cardOf(entry.animal)}>{where}</AnimalSummary> : where}
    </button>
  );
}
