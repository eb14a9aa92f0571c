import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { explain } from "../session.ts";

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

interface Props {
  readonly label: string;
  /** If given, the admin is asked this first. */
  readonly warning?: string;
  /** Whether success empties the fields, so that a second press does not do it again. */
  readonly isEmptied?: boolean;
  readonly submit: (fields: Readonly<Record<string, string>>) => Promise<ComponentChildren>;
  readonly children: ComponentChildren;
}

/** Fields, a button, and what came of pressing it. */
export function TaskForm({ label, warning, isEmptied, submit, children }: Props): JSX.Element {
  const task = useTask();
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const fields: Record<string, string> = {};
    new FormData(form).forEach((value, name) => {
      fields[name] = String(value);
    });
    if (warning && !confirm(warning)) return;
    task.run(async () => {
      const said = await submit(fields);
      if (isEmptied) form.reset();
      return said;
    });
  };
  return (
    <form onSubmit={onSubmit}>
      {children}
      <button type="submit" class={warning ? "danger" : "primary"} aria-disabled={task.isRunning}>
        {label}
      </button>
      {task.report}
    </form>
  );
}
