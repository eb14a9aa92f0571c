import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { fetchExport, signOut } from "../../net/accounts.ts";
import { leaveZoo, login } from "../../state/account.ts";
import { resume } from "../../state/session.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import type { AccountPage } from "./account-pages.tsx";
import { PlainButton } from "./form.tsx";
import { RequestButton } from "./request-button.tsx";
import { saveFile } from "./save-file.ts";

export function AccountSection({ onOpen }: { readonly onOpen: (page: AccountPage) => void }): JSX.Element {
  // The zoo may have been secured, or its password changed, since the page last asked.
  useEffect(() => void resume(), []);

  if (login.value === undefined) {
    return (
      <div class="account-step">
        <p class="remark">{t("account.guest")}</p>
        <Button label={t("account.secure")} tone="primary" onClick={() => onOpen("secure")} />
        <PlainButton label={t("account.switch")} onClick={() => onOpen("switch")} />
      </div>
    );
  }
  return (
    <div class="account-step">
      <p>{t("account.signedIn", { login: login.value })}</p>
      <div class="account-actions">
        <Button label={t("account.change")} onClick={() => onOpen("password")} />
        <Button label={t("account.renew")} onClick={() => onOpen("code")} />
        <SignOut reach="here" />
        <SignOut reach="everywhere" />
      </div>
    </div>
  );
}

export function SignOut({ reach }: { readonly reach: "here" | "everywhere" }): JSX.Element {
  const { credentials } = useGame();
  async function leave(): Promise<void> {
    await signOut(credentials, reach);
    leaveZoo("signed_out");
  }
  return <RequestButton label={t(reach === "here" ? "account.signOut" : "account.signOutAll")} run={leave} />;
}

export function ExportData(): JSX.Element {
  const { credentials } = useGame();
  async function download(): Promise<void> {
    saveFile("builazoo-export.json", "application/json", JSON.stringify(await fetchExport(credentials), null, 2));
  }
  return <RequestButton label={t("account.export")} run={download} />;
}
