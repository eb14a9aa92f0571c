import type { ClashLog } from "@builazoo/shared/protocol/clashes";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { storyOf } from "../../i18n/temper-words.ts";
import { useGame } from "../game-context.ts";
import { Sheet } from "../panels/sheet.tsx";

export function ClashSheet(): JSX.Element {
  const logs = useGame().home.clashes.value ?? [];
  return <Sheet title={t("clash.title")}>{logs.length > 0 ? <Stories logs={logs} /> : <p>{t("clash.none")}</p>}</Sheet>;
}

/** The latest first. */
export function Stories({ logs }: { readonly logs: readonly ClashLog[] }): JSX.Element | null {
  const { home } = useGame();
  if (logs.length === 0) return null;
  const now = home.zoo.value?.tick ?? 0;
  return (
    <ul class="facts remark">
      {logs.toReversed().map((log) => (
        <li key={`${log.tick} ${log.victim.animal_id}`}>
          <small>{t("clash.ago", { time: home.timeFor(now - log.tick) })}</small>
          {storyOf(log)}
        </li>
      ))}
    </ul>
  );
}
