import type { JSX } from "preact";

interface Props {
  readonly title: string;
  readonly rows: readonly JSX.Element[];
}

/** A part of the return report, which is left out when it has nothing to tell. */
export function Section({ title, rows }: Props): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="rows">
        {rows.map((row) => (
          <li key={row.key}>{row}</li>
        ))}
      </ul>
    </>
  );
}
