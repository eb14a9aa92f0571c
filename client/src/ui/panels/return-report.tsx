import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import type { Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Action } from "../parts/action.tsx";
import { Farewells, Needs } from "../report/needs.tsx";
import { NewContracts } from "../report/new-contracts.tsx";
import { GoodNews, OtherNews } from "../report/news.tsx";
import { Takings } from "../report/takings.tsx";
import { Sheet } from "./sheet.tsx";

/** What happened while the owner was away, the best first, and what to do about it. */
export function ReturnReport({ estate }: { readonly estate: Estate }): JSX.Element | null {
  const game = useGame();
  const report = game.home.report.value;
  if (!report) return null;
  return (
    <Sheet title={t("report.title")} isTall onClose={() => void game.act({ type: "dismiss_report" })}>
      <small>{t("report.summary", { count: report.visitors })}</small>
      <GoodNews events={report.events} />
      <NewContracts events={report.events} />
      <Takings report={report} />
      <Farewells estate={estate} />
      <Needs estate={estate} />
      <OtherNews events={report.events} />
      {report.untold > 0 && <small>{t("report.untold", { count: report.untold })}</small>}
      <Action label={t("report.close")} tone="primary" intention={{ type: "dismiss_report" }} />
    </Sheet>
  );
}
