import type { JSX } from "preact";
import type { IconName } from "../art/scenery/icons.ts";
import { t } from "../i18n/language.ts";
import { useGame } from "./game-context.ts";
import { Icon } from "./parts/picture.tsx";

const ICONS = { zoo: "house", map: "map", animals: "paw", sales: "tag", lab: "flask" } satisfies Record<
  string,
  IconName
>;
type Entry = keyof typeof ICONS;

export function Menu(): JSX.Element {
  const game = useGame();
  const kind = game.panel.value?.kind;
  const screen = game.map.value || game.visit.value ? "map" : "zoo";
  const current: Entry = kind === undefined || kind === "animal" ? screen : kind;
  const onSale = game.home.offers.value.length;

  function choose(entry: Entry): void {
    if (entry === "map") game.showMap();
    else if (entry === "zoo") game.showHome();
    else if (entry === current) game.putDown();
    else game.showHome({ kind: entry });
  }

  return (
    <nav class="menu" aria-label={t("nav.menu")}>
      {(Object.keys(ICONS) as Entry[]).map((entry) => (
        <button type="button" key={entry} aria-current={entry === current} onClick={() => choose(entry)}>
          <Icon name={ICONS[entry]} zoom={2} />
          {t(`nav.${entry}`)}
          {entry === "sales" && onSale > 0 && <span class="badge">{onSale}</span>}
        </button>
      ))}
    </nav>
  );
}
