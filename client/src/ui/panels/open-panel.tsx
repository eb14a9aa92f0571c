import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { TABS, type Tab } from "../../state/game.ts";
import type { Estate } from "../../state/views.ts";
import { AnimalPanel } from "../animal/animal-panel.tsx";
import { Toolbox } from "../build/toolbox.tsx";
import { useGame } from "../game-context.ts";
import { Keepers } from "../manage/keepers.tsx";
import { Research } from "../manage/research.tsx";
import { Upgrades } from "../manage/upgrades.tsx";
import { Visitors } from "../manage/visitors.tsx";
import { Tabs } from "../parts/tabs.tsx";
import { AnimalList } from "./animal-list.tsx";
import { Lab } from "./lab.tsx";
import { ReturnReport } from "./return-report.tsx";
import { Sales } from "./sales.tsx";
import { Sheet } from "./sheet.tsx";

const PAGES: Record<Tab, (props: { estate: Estate }) => JSX.Element | null> = {
  animals: AnimalList,
  sales: Sales,
  lab: Lab,
  upgrades: Upgrades,
  research: Research,
  keepers: Keepers,
  visitors: Visitors,
};

export function OpenPanel(): JSX.Element | null {
  const game = useGame();
  const [kind, estate] = [game.panel.value?.kind, game.shown.value.estate.value];
  if (!estate) return null;
  if (kind === undefined) return game.showsReport.value ? <ReturnReport estate={estate} /> : null;
  if (kind === "build") return <Toolbox />;
  if (kind === "animal") {
    const animal = game.selected.value;
    return animal ? <AnimalPanel key={animal.id} animal={animal} estate={estate} /> : null;
  }

  const Page = PAGES[kind];
  const names = Object.values<readonly Tab[]>(TABS).find((tabs) => tabs.includes(kind)) ?? [];
  const tabs = <Tabs names={names} current={kind} onChoose={(tab) => game.showHome({ kind: tab })} />;
  return (
    <Sheet title={t(`nav.${kind}`)} header={tabs}>
      <Page estate={estate} />
    </Sheet>
  );
}
