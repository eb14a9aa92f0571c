import type { JSX } from "preact";

interface Props {
  readonly label: string;
  readonly value: number;
  readonly most: number;
  /** Whether the label is written on it too. */
  readonly isCaptioned?: boolean;
}

/** Not a `progress` element, whose filling cannot be animated in every browser. */
export function Bar({ label, value, most, isCaptioned = false }: Props): JSX.Element {
  return (
    <span class="bar" role="progressbar" aria-label={label} aria-valuenow={value} aria-valuemax={most}>
      <span class="fill" style={{ width: `${(100 * value) / most}%` }} />
      {isCaptioned && <b>{label}</b>}
    </span>
  );
}
