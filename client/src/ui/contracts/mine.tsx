import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import type { AnimalView } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Action } from "../parts/action.tsx";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { DeliverButton } from "./deliver.tsx";
import { Way, type WayProps } from "./way.tsx";

/** Of those that cannot go, so that a full pen does not push the other ways out of sight. */
const MOST_UNFIT_SHOWN = 2;

/** The player's animals that could fill it, wherever they are, or else what the nearest of them lack. */
export function Mine({ contract }: WayProps): JSX.Element {
  const { contracts, home } = useGame();
  const residents = contracts.residentsFor(contract);
  const fit = residents.filter((animal) => !contracts.lackOf(contract, animal));
  const trips = home.trips.value.filter(({ animal }) => contracts.suits(contract, animal));
  const offers = home.offers.value.filter(({ animal }) => contracts.suits(contract, animal));
  return (
    <Way icon="paw" title={t("ways.mine")}>
      {residents.length + trips.length + offers.length === 0 && <small>{t("ways.noneOwned")}</small>}
      {trips.map(({ animal, due_at }) => (
        <div key={animal.id} class="row">
          <AnimalSummary card={animal}>{t("ways.onTruck", { time: home.timeUntil(due_at) })}</AnimalSummary>
        </div>
      ))}
      {fit.map((animal) => (
        <div key={animal.id} class="row">
          <AnimalSummary card={animal}>{t(`place.${animal.place}`)}</AnimalSummary>
          <DeliverButton match={{ contract, animal }} />
        </div>
      ))}
      {offers.map(({ id, animal }) => (
        <div key={animal.id} class="row">
          <AnimalSummary card={animal}>{t("ways.onStall")}</AnimalSummary>
          <Action label={t("sales.withdraw")} intention={{ type: "cancel_offer", offer_id: id }} />
        </div>
      ))}
      {fit.length === 0 &&
        residents
          .slice(0, MOST_UNFIT_SHOWN)
          .map((animal) => <Unfit key={animal.id} contract={contract} animal={animal} />)}
    </Way>
  );
}

function Unfit({ contract, animal }: WayProps & { readonly animal: AnimalView }): JSX.Element {
  const game = useGame();
  return (
    <button type="button" class="row" onClick={() => game.showAnimal(animal.id)}>
      <AnimalSummary card={animal}>
        <b class="lack">{game.contracts.barTo(contract, animal)}</b>
      </AnimalSummary>
    </button>
  );
}
