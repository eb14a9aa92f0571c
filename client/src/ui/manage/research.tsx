import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { PROJECT_IDS, PROJECTS } from "@builazoo/shared/catalog/research";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { projectName } from "../../i18n/words.ts";
import type { Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Action } from "../parts/action.tsx";

export function Research({ estate: { levels, researched } }: { readonly estate: Estate }): JSX.Element {
  const { home } = useGame();
  const current = home.affairs.value?.research;
  const open = PROJECT_IDS.filter((project) => !researched.includes(project) && project !== current?.project);
  const { speed } = gradeOf(levels, "research");
  return (
    <>
      {current ? (
        <p class="remark">
          {t("research.busy", { project: projectName(current.project), time: home.timeUntil(current.done_at) })}
        </p>
      ) : (
        <small>{t(open.length > 0 ? "research.pitch" : "research.allDone")}</small>
      )}
      <ul class="rows">
        {open.map((project) => {
          const { price, hours, after } = PROJECTS[project];
          const missing = after && !researched.includes(after) ? after : undefined;
          return (
            <li key={project} class="row">
              <span class="lines">
                <strong>{projectName(project)}</strong>
                <small>
                  {missing
                    ? t("research.after", { project: projectName(missing) })
                    : home.timeFor((hours * TICKS_PER_HOUR) / speed)}
                </small>
              </span>
              <Action
                label={t("research.start")}
                price={price}
                disabled={Boolean(current ?? missing)}
                intention={{ type: "start_research", project }}
              />
            </li>
          );
        })}
      </ul>
    </>
  );
}
