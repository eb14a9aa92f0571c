import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { signed } from "../../i18n/words.ts";
import { conditionOf } from "../../state/condition.ts";
import { remediesFor } from "../../state/remedies.ts";
import { toastOf } from "../../state/stories.ts";
import type { Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Action } from "../parts/action.tsx";
import { AnimalSummary } from "../parts/animal-summary.tsx";
import { Figure } from "../parts/figures.tsx";
import { Icon } from "../parts/picture.tsx";
import { Sheet } from "./sheet.tsx";

/** What happened while the owner was away, and what to do about it. */
export function ReturnReport({ estate }: { readonly estate: Estate }): JSX.Element | null {
  const game = useGame();
  const report = game.home.report.value;
  if (!report) return null;
  const news = report.events.flatMap((event) => toastOf(event) ?? []).reverse();

  return (
    <Sheet title={t("report.title")} onClose={() => void game.act({ type: "dismiss_report" })}>
      <p>{t("report.summary", { time: game.home.timeFor(report.ticks) })}</p>
      <p class="totals">
        <Figure icon="person" label={t("nav.visitors")} value={report.visitors} />
        <Figure icon="coin" label={t("score.coins")} value={signed(report.coins)} />
      </p>
      <Needs estate={estate} />
      {news.length === 0 && <p>{t("report.quiet")}</p>}
      <ul class="history">
        {news.map(({ icon, text }, index) => (
          <li key={index}>
            <Icon name={icon} /> {text}
          </li>
        ))}
      </ul>
      {report.untold > 0 && <small>{t("report.untold", { count: report.untold })}</small>}
      <Action label={t("report.close")} tone="primary" intention={{ type: "dismiss_report" }} />
    </Sheet>
  );
}

/** From the zoo as it is now, so that each goes once it is seen to. */
function Needs({ estate }: { readonly estate: Estate }): JSX.Element | null {
  const needs = estate.animals.flatMap((animal) => {
    const { troubles, remark } = conditionOf(animal, estate);
    const matter = troubles[0] ?? (remark === "resting" ? remark : undefined);
    return matter ? [{ animal, matter }] : [];
  });
  if (needs.length === 0) return null;
  return (
    <>
      <h3>{t("report.needs")}</h3>
      <ul class="rows">
        {needs.map(({ animal, matter }) => {
          const [remedy] = remediesFor(matter, animal, estate);
          return (
            <li key={animal.id} class="row wraps">
              <AnimalSummary card={animal}>{t(`trouble.${matter}`)}</AnimalSummary>
              {remedy && <Action {...remedy} />}
            </li>
          );
        })}
      </ul>
    </>
  );
}
