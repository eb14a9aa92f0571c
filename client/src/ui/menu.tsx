import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { IconName } from "../art/scenery/icons.ts";
import { t } from "../i18n/language.ts";
import type { Game } from "../state/game.ts";
import { entryOf, TABS } from "../state/panels.ts";
import { useGame } from "./game-context.ts";
import { Icon } from "./parts/picture.tsx";

const ICONS = {
  zoo: "house",
  map: "map",
  contracts: "scroll",
  animals: "paw",
  build: "hammer",
  manage: "gear",
  goals: "trophy",
} satisfies Record<string, IconName>;
type Entry = keyof typeof ICONS;

export function Menu(): JSX.Element {
  const game = useGame();
  const current = currentEntry(game);
  const hasProposals = game.proposals.waiting.value.length > 0;
  useEffect(() => (hasProposals ? game.proposals.open.watch() : undefined), [game, hasProposals]);
  const waiting = {
    contracts: game.contracts.matches.value.length,
    goals: game.goals.reached.value.length,
    map: game.proposals.waiting.value.length,
  };

  function choose(entry: Entry): void {
    if (entry === "map") game.showMap();
    else if (entry === "zoo") game.showHome();
    else if (entry === "contracts") {
      if (game.panel.value?.kind === entry) game.putDown();
      else game.show({ kind: entry });
    } else {
      const kind = entry === "build" ? entry : TABS[entry][0];
      game.showHome(game.panel.value?.kind === kind ? undefined : { kind });
    }
  }

  return (
    <nav class="menu" aria-label={t("nav.menu")}>
      {(Object.keys(ICONS) as Entry[]).map((entry) => (
        <button type="button" key={entry} aria-current={entry === current} onClick={() => choose(entry)}>
          <Icon name={ICONS[entry]} zoom={2} />
          {t(`nav.${entry}`)}
          {(entry === "contracts" || entry === "goals" || entry === "map") && waiting[entry] > 0 && (
            <span class="badge" role="img" aria-label={t(`${entry}.waiting`, { count: waiting[entry] })}>
              {waiting[entry]}
            </span>
          )}
        </button>
      ))}
    </nav>
  );
}

function currentEntry(game: Game): Entry {
  const panel = game.panel.value;
  if (panel?.kind === "build" || (panel?.kind === "decor" && panel.page !== "postcard") || game.worksite.tool.value)
    return "build";
  return (panel && entryOf(panel)) ?? (game.isOut.value ? "map" : "zoo");
}
