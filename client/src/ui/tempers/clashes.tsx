import type { Account } from "@builazoo/shared/protocol/clashes";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { storyOf } from "../../i18n/temper-words.ts";
import { useGame } from "../game-context.ts";
import { Sheet } from "../panels/sheet.tsx";

export function ClashSheet(): JSX.Element {
  const accounts = useGame().home.clashes.value ?? [];
  return (
    <Sheet title={t("clash.title")}>
      {accounts.length > 0 ? <Stories accounts={accounts} /> : <p>{t("clash.none")}</p>}
    </Sheet>
  );
}

/** The latest first. */
export function Stories({ accounts }: { readonly accounts: readonly Account[] }): JSX.Element | null {
  const { home } = useGame();
  if (accounts.length === 0) return null;
  const now = home.zoo.value?.tick ?? 0;
  return (
    <ul class="facts remark">
      {accounts.toReversed().map((account) => (
        <li key={`${account.tick} ${account.victim.animal_id}`}>
          <small>{t("clash.ago", { time: home.timeFor(now - account.tick) })}</small>
          {storyOf(account)}
        </li>
      ))}
    </ul>
  );
}
