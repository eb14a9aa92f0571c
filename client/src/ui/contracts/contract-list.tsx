import type { ContractPrices } from "@builazoo/shared/protocol/contracts";
import type { Contract } from "@builazoo/shared/rules/market/contracts";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { fetchContractPrices } from "../../net/api.ts";
import { useGame } from "../game-context.ts";
import { useAnswer } from "../parts/answer.tsx";
import { RankProgress } from "../renown/rank-progress.tsx";
import { ContractRow } from "./contract-summary.tsx";
import { Deliveries } from "./deliveries.tsx";

export function ContractList(): JSX.Element {
  const { credentials, home } = useGame();
  const answer = useAnswer("", () => fetchContractPrices(credentials));
  return (
    <>
      <RankProgress />
      {/* The list is of use without its prices, so a failure goes untold. */}
      {answer.value || answer.failure ? (
        <Rows prices={answer.value?.prices ?? {}} />
      ) : (
        <p role="status">{t("search.loading")}</p>
      )}
      <Deliveries />
      <small>{t("contracts.next", { time: home.timeUntil(home.affairs.value?.next_contract_at ?? 0) })}</small>
    </>
  );
}

/** The nearest to being filled come first. That order then holds, so that no row moves under a finger. */
function Rows({ prices }: ContractPrices): JSX.Element {
  const { contracts } = useGame();
  const [order] = useState(() => {
    const isInReach = (contract: Contract): number =>
      Number(contracts.isReady(contract) || contracts.isUnderWay(contract) || Boolean(prices[contract.id]));
    return contracts.readyFirst.value.toSorted((a, b) => isInReach(b) - isInReach(a)).map(({ id }) => id);
  });
  const placeOf = ({ id }: Contract): number => (order.includes(id) ? order.indexOf(id) : order.length);
  const open = contracts.open.value.toSorted((a, b) => placeOf(a) - placeOf(b));
  if (open.length === 0) return <p class="remark">{t("contracts.none")}</p>;
  return (
    <ul class="rows">
      {open.map((contract) => (
        <li key={contract.id}>
          <ContractRow contract={contract}>
            <span>
              <Status contract={contract} price={prices[contract.id]} />
            </span>
          </ContractRow>
        </li>
      ))}
    </ul>
  );
}

/** `price` is that of the cheapest offer that would do: null if there is none, and undefined if that is unknown. */
function Status({ contract, price }: { contract: Contract; price: number | null | undefined }): JSX.Element | null {
  const { contracts } = useGame();
  if (contracts.isReady(contract)) return <b class="tag">{t("contracts.ready")}</b>;
  if (contracts.isUnderWay(contract)) return <b class="tag">{t("contracts.underWay")}</b>;
  if (contract.kind === "breeding") return <small>{t("contracts.toBreed")}</small>;
  if (price === undefined) return null;
  if (price === null) return <small>{t("contracts.notOnSale")}</small>;
  return <b class="tag on-sale">{t("contracts.onSaleFrom", { price })}</b>;
}
