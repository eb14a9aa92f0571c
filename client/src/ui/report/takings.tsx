import type { Reason } from "@builazoo/shared/catalog/reasons";
import type { Report } from "@builazoo/shared/protocol/office";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { signed } from "../../i18n/words.ts";
import { Coins } from "../parts/figures.tsx";

/** The reasons for which coins move without their owner, in the order shown. */
const REASONS = [
  "contracts",
  "breeder_shares",
  "sale",
  "visitors",
  "shop",
  "donations",
  "refund",
  "grant",
  "food",
  "care",
  "wages",
] as const satisfies readonly Reason[];

export function Takings({ report: { coins, coins_by_reason } }: { readonly report: Report }): JSX.Element | null {
  const named = REASONS.map((reason) => [reason, coins_by_reason[reason] ?? 0] as const);
  const rest = named.reduce((left, [, amount]) => left - amount, coins);
  const lines = [...named, ["other", rest] as const].filter(([, amount]) => amount !== 0);
  if (lines.length === 0) return null;
  return (
    <table class="takings">
      <thead>
        <tr>
          <th>{t("report.takings")}</th>
          <th>
            <Coins amount={signed(coins)} />
          </th>
        </tr>
      </thead>
      <tbody>
        {lines.map(([reason, amount]) => (
          <tr key={reason}>
            <td>{t(`report.reason.${reason}`)}</td>
            <td>{signed(amount)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
