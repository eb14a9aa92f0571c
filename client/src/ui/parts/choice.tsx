import type { Signal } from "@preact/signals";
import type { JSX } from "preact";

interface Props<Value> {
  readonly label: string;
  readonly options: readonly { readonly value: Value; readonly text: string; readonly disabled?: boolean }[];
  readonly current: Value;
  readonly onChoose: (value: Value) => void;
}

export function Choice<Value extends string | number>({
  label,
  options,
  current,
  onChoose,
}: Props<Value>): JSX.Element {
  function choose(index: number): void {
    const option = options[index];
    if (option) onChoose(option.value);
  }
  return (
    <select aria-label={label} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
      {options.map(({ value, text, disabled }) => (
        <option key={value} selected={value === current} disabled={disabled}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** For a choice that only sets a signal. */
export function setterOf<Value>(setting: Signal<Value>): (value: Value) => void {
  return (value) => {
    setting.value = value;
  };
}
