import { LONGEST_ZOO_NAME } from "@builazoo/shared/protocol/names";
import { GuestRequest } from "@builazoo/shared/protocol/requests";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { gameAddress } from "../../browser/page-address.ts";
import { t } from "../../i18n/language.ts";
import { fetchAdmission } from "../../net/accounts.ts";
import { signUp } from "../../net/api.ts";
import { enterZoo } from "../../state/account.ts";
import { isLinked } from "../../state/links.ts";
import { failureOf, useAnswer } from "../parts/answer.tsx";
import { Field } from "./field.tsx";
import { Form } from "./form.tsx";

const INVITE_PARAMETER = "invite";

export function OpenZoo({ notice }: { readonly notice: ComponentChildren }): JSX.Element {
  const admission = useAnswer("admission", () => fetchAdmission(gameAddress));
  // For when that question went unanswered, or the host has since closed the world.
  const [wasTurnedAway, setTurnedAway] = useState(false);
  const address = new URL(location.href);
  const linkedInvite = address.searchParams.get(INVITE_PARAMETER) ?? undefined;
  const asksInvite = wasTurnedAway || (admission.value?.needs_invite ?? linkedInvite !== undefined);

  async function open(request: GuestRequest): Promise<void> {
    try {
      enterZoo(await signUp(gameAddress, request));
    } catch (error) {
      if (failureOf(error) === "invite_needed") setTurnedAway(true);
      throw error;
    }
    // So that the code does not leave with a copy of the address.
    address.searchParams.delete(INVITE_PARAMETER);
    history.replaceState(history.state, "", address);
  }

  return (
    <Form
      schema={GuestRequest}
      send={open}
      action={t("welcome.open")}
      wording={{ invite_needed: t("welcome.badInvite") }}
    >
      <p>{t("welcome.pitch")}</p>
      {notice}
      {isLinked("offer") && <p class="remark">{t("offer.welcome")}</p>}
      <label for="zoo-name">{t("welcome.name")}</label>
      <input
        id="zoo-name"
        name="name"
        maxLength={LONGEST_ZOO_NAME}
        placeholder={t("welcome.example")}
        autocomplete="off"
      />
      {asksInvite && <Field name="invite" initial={linkedInvite} />}
    </Form>
  );
}
