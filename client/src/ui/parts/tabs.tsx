import type { JSX } from "preact";

interface Props<Name> {
  readonly names: readonly Name[];
  readonly current: Name;
  readonly textOf: (name: Name) => string;
  readonly onChoose: (name: Name) => void;
}

export function Tabs<Name extends string>({ names, current, textOf, onChoose }: Props<Name>): JSX.Element {
  return (
    <div class="tabs">
      {names.map((name) => (
        <button type="button" key={name} data-repeatable aria-pressed={name === current} onClick={() => onChoose(name)}>
          {textOf(name)}
        </button>
      ))}
    </div>
  );
}
