import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import type { Tab } from "../../state/game.ts";

interface Props<Name> {
  readonly names: readonly Name[];
  readonly current: Name;
  readonly onChoose: (name: Name) => void;
}

export function Tabs<Name extends Tab | "care" | "family">({ names, current, onChoose }: Props<Name>): JSX.Element {
  return (
    <div class="tabs">
      {names.map((name) => (
        <button type="button" key={name} aria-pressed={name === current} onClick={() => onChoose(name)}>
          {t(`nav.${name satisfies Tab | "care" | "family"}`)}
        </button>
      ))}
    </div>
  );
}
