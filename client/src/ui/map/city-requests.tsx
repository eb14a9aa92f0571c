import type { Contract } from "@builazoo/shared/rules/market/contracts";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { FOOT } from "../../scenes/map/layout.ts";
import { AskedAnimal } from "../contracts/contract-summary.tsx";
import { useGame } from "../game-context.ts";
import { Coins } from "../parts/figures.tsx";
import { Icon } from "../parts/picture.tsx";

/** As many as fit between a city's neighbours. */
const MOST_BUBBLES = 3;

/** The player's contracts, as bubbles under their cities. Tab passes them by, since the menu's list has them all. */
export function CityRequests(): JSX.Element {
  const contracts = useGame().contracts.readyFirst.value;
  const cities = new Map(contracts.map(({ city }) => [city.name, city]));
  return (
    <>
      {[...cities.values()].map(({ name, x, y }) => (
        <div key={name} class="requests" style={{ left: `${x}px`, top: `${y + FOOT.city}px` }}>
          <Bubbles contracts={contracts.filter(({ city }) => city.name === name)} />
        </div>
      ))}
    </>
  );
}

function Bubbles({ contracts }: { readonly contracts: readonly Contract[] }): JSX.Element {
  const game = useGame();
  const shown = contracts.length > MOST_BUBBLES ? contracts.slice(0, MOST_BUBBLES - 1) : contracts;
  const more = contracts.length - shown.length;
  return (
    <>
      {shown.map((contract) => {
        const { id, city, species, coins } = contract;
        const isReady = game.contracts.isReady(contract);
        return (
          <button
            type="button"
            key={id}
            class={isReady ? "request ready" : "request"}
            tabIndex={-1}
            aria-label={t("contracts.bubble", { city: city.name, species: speciesName(species), coins })}
            title={speciesName(species)}
            onClick={() => game.show({ kind: "contract", contractId: id })}
          >
            <AskedAnimal contract={contract} />
            <Coins amount={`+${coins}`} />
            <span class="mark">
              <Icon name={isReady ? "check" : "scroll"} />
            </span>
          </button>
        );
      })}
      {more > 0 && (
        <button
          type="button"
          class="request more"
          tabIndex={-1}
          title={t("contracts.all")}
          onClick={() => game.show({ kind: "contracts" })}
        >
          <Icon name="scroll" zoom={1.5} label={t("contracts.all")} />+{more}
        </button>
      )}
    </>
  );
}
