import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { ContractRow } from "../contracts/contract-summary.tsx";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Section } from "./section.tsx";

/** A long absence brings many, which would push the rest of the report out of sight. */
const MOST_SHOWN = 3;

/** Those that are still open, and first those that can be filled now. */
export function NewContracts({ events }: { readonly events: readonly ZooEvent[] }): JSX.Element {
  const game = useGame();
  const { contracts } = game;
  const ids = events.flatMap((event) => (event.type === "contract_offered" ? event.contract.id : []));
  const fresh = contracts.readyFirst.value.filter(({ id }) => ids.includes(id));
  const rows = fresh.slice(0, MOST_SHOWN).map((contract) => (
    <ContractRow key={contract.id} contract={contract}>
      {contracts.isReady(contract) && (
        <span class="status">
          <b class="tag">{t("contracts.ready")}</b>
        </span>
      )}
    </ContractRow>
  ));
  return (
    <>
      <Section title={t("report.contracts", { count: fresh.length })} rows={rows} />
      {fresh.length > MOST_SHOWN && (
        <Button label={t("report.allContracts")} icon="scroll" onClick={() => game.show({ kind: "contracts" })} />
      )}
    </>
  );
}
