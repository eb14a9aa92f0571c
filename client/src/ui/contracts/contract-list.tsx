import type { Contract } from "@builazoo/shared/rules/market/contracts";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { fetchContractPrices } from "../../net/api.ts";
import { useGame } from "../game-context.ts";
import { useAnswer } from "../parts/answer.tsx";
import { RankProgress } from "../renown/rank-progress.tsx";
import { ContractSummary } from "./contract-summary.tsx";
import { Deliveries } from "./deliveries.tsx";

export function ContractList(): JSX.Element {
  const game = useGame();
  const { contracts, home, credentials } = game;
  // The order is that of the opening, with what comes later at the end, so that no row moves under a finger.
  const [order] = useState(() => contracts.byPromise.peek().map(({ id }) => id));
  const placeOf = ({ id }: Contract): number => (order.includes(id) ? order.indexOf(id) : order.length);
  const open = contracts.open.value.toSorted((a, b) => placeOf(a) - placeOf(b));
  // The list is of use without them, so a failure goes untold.
  const prices = useAnswer(open.map(({ id }) => id).join(), () => fetchContractPrices(credentials)).value?.prices;
  return (
    <>
      <RankProgress />
      <Deliveries />
      {open.length === 0 && <p class="remark">{t("contracts.none")}</p>}
      <ul class="rows">
        {open.map((contract) => (
          <li key={contract.id}>
            <button
              type="button"
              class={contracts.isReady(contract) ? "row contract ready" : "row contract"}
              onClick={() => game.show({ kind: "contract", contractId: contract.id })}
            >
              <ContractSummary contract={contract}>
                <span class="status">
                  <Status contract={contract} price={prices?.[contract.id]} />
                </span>
              </ContractSummary>
            </button>
          </li>
        ))}
      </ul>
      <small>{t("contracts.next", { time: home.timeUntil(home.affairs.value?.next_contract_at ?? 0) })}</small>
    </>
  );
}

/** `price` is that of the cheapest offer that would do: null if there is none, and undefined until that is known. */
function Status({ contract, price }: { contract: Contract; price: number | null | undefined }): JSX.Element | null {
  const { contracts } = useGame();
  if (contracts.isReady(contract)) return <b class="tag">{t("contracts.ready")}</b>;
  if (contracts.isUnderWay(contract)) return <b class="tag">{t("contracts.underWay")}</b>;
  if (contract.kind === "breeding") return <small>{t("contracts.toBreed")}</small>;
  if (price === undefined) return null;
  if (price === null) return <small>{t("contracts.notOnSale")}</small>;
  return <b class="tag on-sale">{t("contracts.onSaleFrom", { price })}</b>;
}
