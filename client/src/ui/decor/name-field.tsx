import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { useGame } from "../game-context.ts";
import { Icon } from "../parts/picture.tsx";

interface Props {
  readonly label: string;
  readonly saveLabel: string;
  readonly name: string;
  readonly longest: number;
  /** Says whether it was done. Gives undefined for a text that is no name. */
  readonly onSave: (typed: string) => Promise<boolean> | undefined;
}

/** The name of the zoo or of a pen, with a line that says how its saving went. */
export function NameField({ label, saveLabel, name, longest, onSave }: Props): JSX.Element {
  const id = useId();
  const draft = useSignal<string>();
  const outcome = useSignal<"saving" | "saved" | "bad">();

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const typed = draft.value ?? name;
    const saving = onSave(typed);
    outcome.value = saving === undefined ? "bad" : "saving";
    if (saving === undefined) return;
    const isSaved = await saving;
    outcome.value = isSaved ? "saved" : undefined;
    if (isSaved && draft.value === typed) draft.value = undefined;
  }

  return (
    <form class="name-field" onSubmit={(event) => void submit(event)}>
      <label for={id}>{label}</label>
      <input
        id={id}
        value={draft.value ?? name}
        maxLength={longest}
        autocomplete="off"
        enterkeyhint="done"
        aria-invalid={outcome.value === "bad"}
        onInput={({ currentTarget }) => {
          draft.value = currentTarget.value;
          outcome.value = undefined;
        }}
      />
      <button
        type="submit"
        class={draft.value === undefined ? "round" : "round primary"}
        aria-busy={outcome.value === "saving"}
      >
        <Icon name="check" label={saveLabel} />
      </button>
      <small aria-live="polite">
        {outcome.value === "bad" && t("naming.bad", { longest })}
        {outcome.value === "saved" && t("naming.saved")}
      </small>
    </form>
  );
}

/** Says so, while an admin's renaming keeps the player from giving names. */
export function NamesLock(): JSX.Element | null {
  const { home } = useGame();
  const until = home.affairs.value?.names_locked_until ?? 0;
  if (until <= (home.zoo.value?.tick ?? 0)) return null;
  return <p class="warning">{t("naming.locked", { time: home.timeUntil(until) })}</p>;
}
