import type { FunctionComponent, JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { entryOf, TABS, type Tab } from "../../state/panels.ts";
import type { Estate } from "../../state/views.ts";
import { AnimalPanel } from "../animal/animal-panel.tsx";
import { Toolbox } from "../build/toolbox.tsx";
import { ContractList } from "../contracts/contract-list.tsx";
import { ContractSheet } from "../contracts/contract-sheet.tsx";
import { useGame } from "../game-context.ts";
import { GoalList } from "../goals/goal-list.tsx";
import { AnimalList } from "../list/animal-list.tsx";
import { Residents } from "../list/animal-row.tsx";
import { Keepers } from "../manage/keepers.tsx";
import { Research } from "../manage/research.tsx";
import { Upgrades } from "../manage/upgrades.tsx";
import { Visitors } from "../manage/visitors.tsx";
import { NewsSheet } from "../news/news-sheet.tsx";
import { Tabs } from "../parts/tabs.tsx";
import { RankLadder } from "../renown/rank-ladder.tsx";
import { Sales } from "../selling/sales.tsx";
import { Lab } from "./lab.tsx";
import {
  AlbumPages,
  AuctionList,
  AuctionSheet,
  Bestiary,
  BreedersDesk,
  ClashSheet,
  DecorSheet,
  EntrySheet,
  FriendList,
  OfferPanel,
  OfferSearch,
  Prices,
  ProposalForm,
  ProposalList,
  ProposalSheet,
  Ranking,
  RecordSheet,
  Settings,
  StudbookSearch,
  WantedOrders,
  WeeksReserve,
  WildlifeSheet,
  ZooCard,
} from "./late-panels.ts";
import { ReturnReport } from "./return-report.tsx";
import { Sheet } from "./sheet.tsx";

const PAGES: Record<Tab, FunctionComponent<{ estate: Estate }>> = {
  animals: AnimalList,
  desk: BreedersDesk,
  sales: Sales,
  lab: Lab,
  upgrades: Upgrades,
  research: Research,
  keepers: Keepers,
  visitors: Visitors,
  goals: GoalList,
  album: AlbumPages,
  bestiary: Bestiary,
  ranking: Ranking,
  contracts: ContractList,
  reserves: WeeksReserve,
  renown: RankLadder,
  market: OfferSearch,
  studbook: StudbookSearch,
  auctions: AuctionList,
  friends: FriendList,
  proposals: ProposalList,
  wanted: WantedOrders,
  prices: Prices,
};

export function OpenPanel(): JSX.Element | null {
  const game = useGame();
  const [panel, estate] = [game.panel.value, game.shown.value.estate.value];
  if (!estate) return null;
  if (!panel) return game.showsReport.value ? <ReturnReport estate={estate} /> : null;
  const { kind } = panel;
  if (kind === "offer") return <OfferPanel key={panel.offerId} offerId={panel.offerId} />;
  if (kind === "contract") return <ContractSheet key={panel.contractId} contractId={panel.contractId} />;
  if (kind === "record") return <RecordSheet key={panel.animalId} panel={panel} />;
  if (kind === "entry") return <EntrySheet key={panel.animalId} animalId={panel.animalId} mateId={panel.mateId} />;
  if (kind === "propose") return <ProposalForm draft={panel.draft} />;
  if (kind === "proposal") return <ProposalSheet key={panel.proposalId} proposalId={panel.proposalId} />;
  if (kind === "auction") return <AuctionSheet key={panel.auctionId} auctionId={panel.auctionId} />;
  if (kind === "zoo") return <ZooCard key={panel.zooId} zooId={panel.zooId} />;
  if (kind === "build") return <Toolbox />;
  if (kind === "decor") return <DecorSheet panel={panel} />;
  if (kind === "settings") return <Settings />;
  if (kind === "news") return <NewsSheet />;
  if (kind === "clashes") return <ClashSheet />;
  if (kind === "wildlife") return <WildlifeSheet />;
  if (kind === "residents") {
    return (
      <Sheet title={t("nav.residents")}>
        <Residents estate={estate} />
      </Sheet>
    );
  }
  if (kind === "animal") {
    const animal = game.selected.value;
    return animal ? <AnimalPanel key={animal.id} animal={animal} estate={estate} /> : null;
  }

  const Page = PAGES[kind];
  const names = Object.values<readonly Tab[]>(TABS).find((tabs) => tabs.includes(kind)) ?? [];
  const isFull = entryOf(panel) === "map" || names === TABS.contracts || kind === "ranking" || kind === "desk";
  const textOf = (tab: Tab): string => t(`nav.${tab}`);
  const tabs = (
    <>
      <h2 class="unseen">{textOf(kind)}</h2>
      <Tabs names={names} current={kind} textOf={textOf} onChoose={(tab) => game.show({ kind: tab })} />
    </>
  );
  return (
    <Sheet key={names[0]} title={textOf(kind)} header={tabs} isTall isFull={isFull}>
      <Page key={kind} estate={estate} />
    </Sheet>
  );
}
