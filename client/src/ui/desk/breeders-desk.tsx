import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { DESK_PAGES, type DeskPage } from "../../state/panels.ts";
import type { Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Tabs } from "../parts/tabs.tsx";
import { Memorial } from "./memorial.tsx";
import { Pairs } from "./pairs.tsx";
import { Planner } from "./planner.tsx";
import { StandingOrdersForm } from "./standing-orders.tsx";

const PAGES: Record<DeskPage, (props: { estate: Estate }) => JSX.Element> = {
  pairs: Pairs,
  planner: Planner,
  orders: StandingOrdersForm,
  memorial: Memorial,
};

export function BreedersDesk({ estate }: { readonly estate: Estate }): JSX.Element {
  const { panel } = useGame();
  const page = panel.value?.kind === "desk" && "page" in panel.value ? panel.value.page : "pairs";
  const turnTo = (name: DeskPage): void => {
    panel.value = { kind: "desk", page: name };
  };
  const Page = PAGES[page];
  return (
    <>
      <Tabs names={DESK_PAGES} current={page} textOf={(name) => t(`desk.page.${name}`)} onChoose={turnTo} />
      <Page estate={estate} />
    </>
  );
}
