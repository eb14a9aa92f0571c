import type { JSX } from "preact";

interface Props {
  readonly label: string;
  /** Whether the label is for screen readers alone. */
  readonly isBare?: boolean;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

export function Check({ label, isBare = false, isOn, onChange }: Props): JSX.Element {
  return (
    <label class={isBare ? "check bare" : "check"}>
      <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span class={isBare ? "unseen" : ""}>{label}</span>
    </label>
  );
}
