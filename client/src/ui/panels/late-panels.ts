import { lazily } from "../parts/lazily.tsx";

// The panels that the everyday ones need not wait for.

const trading = (): Promise<typeof import("./trading-panels.ts")> => import("./trading-panels.ts");
const occasional = (): Promise<typeof import("./occasional-panels.ts")> => import("./occasional-panels.ts");

export const AuctionList = lazily(async () => (await trading()).AuctionList);
export const AuctionSheet = lazily(async () => (await trading()).AuctionSheet);
export const FriendList = lazily(async () => (await trading()).FriendList);
export const ZooCard = lazily(async () => (await trading()).ZooCard);
export const OfferPanel = lazily(async () => (await trading()).OfferPanel);
export const OfferSearch = lazily(async () => (await trading()).OfferSearch);
export const Prices = lazily(async () => (await trading()).Prices);
export const WantedOrders = lazily(async () => (await trading()).WantedOrders);
export const ProposalForm = lazily(async () => (await trading()).ProposalForm);
export const ProposalList = lazily(async () => (await trading()).ProposalList);
export const ProposalSheet = lazily(async () => (await trading()).ProposalSheet);
export const EntrySheet = lazily(async () => (await trading()).EntrySheet);
export const StudbookSearch = lazily(async () => (await trading()).StudbookSearch);

export const RecordSheet = lazily(async () => (await occasional()).RecordSheet);
export const AlbumPages = lazily(async () => (await occasional()).AlbumPages);
export const Ranking = lazily(async () => (await occasional()).Ranking);
export const Bestiary = lazily(async () => (await occasional()).Bestiary);
export const ClashSheet = lazily(async () => (await occasional()).ClashSheet);
export const WeeksReserve = lazily(async () => (await occasional()).WeeksReserve);
export const WildlifeSheet = lazily(async () => (await occasional()).WildlifeSheet);
export const Settings = lazily(async () => (await occasional()).Settings);

export const BreedersDesk = lazily(async () => (await import("../desk/breeders-desk.tsx")).BreedersDesk);
export const DecorSheet = lazily(async () => (await import("../decor/pages.tsx")).DecorPage);
