import { LOGIN_LENGTH, PASSWORD_LENGTH } from "@builazoo/shared/protocol/accounts";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";

/** By their names in a request. `autocomplete` is how a password manager knows what to fill in and what to save. */
const FIELDS = {
  login: { autocomplete: "username", isSecret: false, bounds: LOGIN_LENGTH },
  password: { autocomplete: "current-password", isSecret: true, bounds: PASSWORD_LENGTH },
  new_password: { autocomplete: "new-password", isSecret: true, bounds: PASSWORD_LENGTH },
  recovery_code: { autocomplete: "off", isSecret: false, bounds: {} },
  invite: { autocomplete: "off", isSecret: false, bounds: {} },
} as const;
type FieldName = keyof typeof FIELDS;

interface Props {
  readonly name: FieldName;
  readonly label?: string;
  readonly initial?: string | undefined;
  /** Whether to say what it takes before anything is typed. */
  readonly hasHint?: boolean;
  readonly onChange?: (text: string) => void;
}

export function Field({ name, label = t(`field.${name}`), initial, hasHint, onChange }: Props): JSX.Element {
  const id = useId();
  const [isShown, setShown] = useState(false);
  const { autocomplete, isSecret, bounds } = FIELDS[name];
  const typing = isSecret && !isShown ? ({ type: "password" } as const) : ({ type: "text" } as const);
  return (
    <div class="account-field">
      <label for={id}>{label}</label>
      <input
        {...typing}
        id={id}
        name={name}
        defaultValue={initial}
        autocomplete={autocomplete}
        autocapitalize="none"
        autocorrect="off"
        spellcheck={false}
        required
        onChange={(event) => onChange?.(event.currentTarget.value)}
        aria-describedby={hasHint ? `${id}-hint` : undefined}
      />
      {isSecret && (
        <button type="button" class="plain" onClick={() => setShown(!isShown)}>
          {t(isShown ? "field.hide" : "field.show")}
          <span class="unseen"> ({label})</span>
        </button>
      )}
      {hasHint && (
        <small id={`${id}-hint`}>{t(name === "login" ? "field.loginHint" : "field.passwordHint", bounds)}</small>
      )}
    </div>
  );
}

/** Tells a password manager whose password the form is about. */
export function KnownLogin({ login }: { readonly login: string }): JSX.Element {
  return <input hidden readOnly autocomplete="username" value={login} />;
}
