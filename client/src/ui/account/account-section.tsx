import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { fetchAccount, fetchExport, signOut } from "../../net/accounts.ts";
import { leaveZoo, login, noteLogin } from "../../state/account.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import type { AccountPage } from "./account-pages.tsx";
import { Errand } from "./errand.tsx";
import { PlainButton } from "./form.tsx";
import { saveFile } from "./save-file.ts";

export function AccountSection({ onOpen }: { readonly onOpen: (page: AccountPage) => void }): JSX.Element {
  const { credentials, zooId } = useGame();
  useEffect(() => {
    // What the browser remembers is shown meanwhile, and will do if no answer comes.
    fetchAccount(credentials).then(
      (account) => noteLogin(zooId, account.login),
      () => {},
    );
  }, [credentials]);

  async function leave(reach: "here" | "everywhere"): Promise<void> {
    await signOut(credentials, reach);
    leaveZoo("signed_out");
  }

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
        <Errand label={t("account.signOut")} run={() => leave("here")} />
        <Errand label={t("account.signOutAll")} run={() => leave("everywhere")} />
      </div>
    </div>
  );
}

export function ExportData(): JSX.Element {
  const { credentials } = useGame();
  async function download(): Promise<void> {
    saveFile("builazoo-export.json", "application/json", JSON.stringify(await fetchExport(credentials), null, 2));
  }
  return <Errand label={t("account.export")} run={download} />;
}
