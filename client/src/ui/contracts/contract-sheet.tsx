import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { useGame } from "../game-context.ts";
import { TitleWithBack } from "../panels/detail-sheet.tsx";
import { Sheet } from "../panels/sheet.tsx";
import { ByBreeding } from "./by-breeding.tsx";
import { ByOrder, OnSale } from "./by-buying.tsx";
import { ContractSummary } from "./contract-summary.tsx";
import { Mine } from "./mine.tsx";

/** One contract, and the ways to fill it. */
export function ContractSheet({ contractId }: { readonly contractId: string }): JSX.Element {
  const game = useGame();
  const contract = game.contracts.open.value.find(({ id }) => id === contractId);
  const title = t(contract ? `contracts.kind.${contract.kind}` : "nav.contracts");
  const header = (
    <TitleWithBack title={title} label={t("contracts.all")} onBack={() => game.show({ kind: "contracts" })} />
  );
  return (
    <Sheet title={title} header={header} isFull>
      {contract ? (
        <>
          <div class="row contract suitor">
            <ContractSummary contract={contract} />
          </div>
          <Mine contract={contract} />
          {contract.kind === "breeding" && <ByBreeding contract={contract} />}
          <OnSale contract={contract} />
          <ByOrder contract={contract} />
          {contract.kind !== "breeding" && <ByBreeding contract={contract} />}
        </>
      ) : (
        <p class="remark">{t("refusal.contract_gone")}</p>
      )}
    </Sheet>
  );
}
