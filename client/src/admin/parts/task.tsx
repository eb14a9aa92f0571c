import type { ComponentChildren, JSX, TargetedSubmitEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { explain } from "../session.ts";
import { Confirmation } from "./confirmation.tsx";

export interface Task {
  readonly isRunning: boolean;
  /** What its last run had to say, or why that failed. */
  readonly report: JSX.Element;
  /** Does nothing while an earlier run is under way. */
  run(work: () => Promise<ComponentChildren>): void;
}

export function useTask(): Task {
  const [state, setState] = useState<{ isRunning?: true; said?: ComponentChildren; failure?: string }>({});
  return {
    isRunning: state.isRunning ?? false,
    report: (
      <>
        <div class="success" role="status">
          {state.said}
        </div>
        {state.failure && (
          <p class="failure" role="alert">
            {state.failure}
          </p>
        )}
      </>
    ),
    run(work) {
      if (state.isRunning) return;
      setState({ isRunning: true });
      work().then(
        (said) => setState({ said }),
        (error: unknown) => setState({ failure: explain(error) }),
      );
    },
  };
}

export type Fields = Readonly<Record<string, string>>;

interface Props {
  readonly label: string;
  /** If given, the admin is asked this first. */
  readonly warning?: (fields: Fields) => string;
  /** Whether success empties the fields, so that a second press does not do it again. */
  readonly isEmptied?: boolean;
  readonly submit: (fields: Fields) => Promise<ComponentChildren>;
  readonly children: ComponentChildren;
}

/** Fields, a button, and what came of pressing it. */
export function TaskForm({ label, warning, isEmptied, submit, children }: Props): JSX.Element {
  const task = useTask();
  const form = useRef<HTMLFormElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const [asked, setAsked] = useState<{ readonly label: string; readonly fields: Fields }>();

  function run(fields: Fields): void {
    task.run(async () => {
      const said = await submit(fields);
      if (isEmptied) form.current?.reset();
      return said;
    });
  }

  function onSubmit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (task.isRunning) return;
    const entries = [...new FormData(event.currentTarget)];
    const fields = Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
    if (warning) setAsked({ label, fields });
    else run(fields);
  }

  function answer(goesAhead: boolean): void {
    if (goesAhead && asked) run(asked.fields);
    setAsked(undefined);
    button.current?.focus();
  }

  return (
    <form ref={form} onSubmit={onSubmit} onInput={() => setAsked(undefined)}>
      {children}
      <button type="submit" class={warning ? undefined : "primary"} ref={button} aria-disabled={task.isRunning}>
        {label}
      </button>
      {/* A question is taken back if the form has turned to another action, as from Ban to Unban. */}
      {warning && asked?.label === label && (
        <Confirmation
          question={warning(asked.fields)}
          yes={`Yes, ${label.toLowerCase()}`}
          onYes={() => answer(true)}
          onNo={() => answer(false)}
        />
      )}
      {task.report}
    </form>
  );
}
