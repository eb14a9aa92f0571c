import { LOGIN_LENGTH, PASSWORD_LENGTH } from "@builazoo/shared/protocol/accounts";
import { LONGEST_ZOO_NAME } from "@builazoo/shared/protocol/names";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { z } from "zod";
import { t } from "../../i18n/language.ts";
import { FinalChoice } from "../../input/final-choice.tsx";
import { Button } from "../parts/action.tsx";
import { type Failure, failureOf, failureText } from "../parts/answer.tsx";
import { revealed, useFocus } from "../parts/focus.ts";

/** What to say of a field that will not do, by its name. */
const FAULTS: Readonly<Record<string, () => string>> = {
  name: () => t("welcome.badName", { longest: LONGEST_ZOO_NAME }),
  login: () => t("fault.login", LOGIN_LENGTH),
  password: () => t("fault.password"),
  new_password: () => t("fault.new_password", PASSWORD_LENGTH),
  recovery_code: () => t("fault.recovery_code"),
};

interface Props<Request> {
  /** Of the request, whose keys are the names of the fields. */
  readonly schema: z.ZodType<Request>;
  readonly send: (request: Request) => Promise<void>;
  readonly action: string;
  /** Better words than the usual ones for some refusals. */
  readonly wording?: Partial<Record<Failure, string>>;
  /** For an action that cannot be undone: a Cancel button then stands beside it, and no second tap can reach it. */
  readonly onCancel?: () => void;
  readonly children: ComponentChildren;
}

/** Its fields are read only when it is sent, so it does not matter how a password manager has filled them. */
export function Form<Request>({ schema, send, action, wording, onCancel, children }: Props<Request>): JSX.Element {
  const [problem, setProblem] = useState<{ field: string } | { failure: Failure }>();
  const [isBusy, setBusy] = useState(false);

  async function submit(form: HTMLFormElement): Promise<void> {
    const parsed = schema.safeParse(Object.fromEntries(new FormData(form)));
    if (!parsed.success) {
      const field = String(parsed.error.issues[0]?.path[0]);
      form.querySelector<HTMLElement>(`[name="${field}"]`)?.focus();
      return setProblem({ field });
    }
    setProblem(undefined);
    setBusy(true);
    await send(parsed.data).catch((error: unknown) => setProblem({ failure: failureOf(error) }));
    setBusy(false);
  }

  const button = (
    <button type="submit" class={onCancel ? "button danger" : "button primary"} aria-busy={isBusy}>
      {action}
    </button>
  );
  return (
    <form
      class="account-step"
      method="post"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) void submit(event.currentTarget);
      }}
    >
      {children}
      {problem && (
        <p class="warning" role="alert" ref={revealed}>
          {"field" in problem
            ? FAULTS[problem.field]?.()
            : (wording?.[problem.failure] ?? failureText(problem.failure))}
        </p>
      )}
      {onCancel ? (
        <FinalChoice safe={<Button label={t("action.cancel")} onClick={onCancel} />} final={button} />
      ) : (
        button
      )}
    </form>
  );
}

/** It takes the focus, since its step takes the place of the control that led to it. */
export function StepTitle({ text }: { readonly text: string }): JSX.Element {
  return (
    <h2 tabIndex={-1} ref={useFocus()}>
      {text}
    </h2>
  );
}

export function PlainButton({ label, onClick }: { readonly label: string; readonly onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="plain" onClick={onClick}>
      {label}
    </button>
  );
}
