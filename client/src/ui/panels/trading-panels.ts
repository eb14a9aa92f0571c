// One download, for a player who looks past the map's signs.

export { AuctionList } from "../auctions/auction-list.tsx";
export { AuctionSheet } from "../auctions/auction-sheet.tsx";
export { FriendList } from "../friends/friend-list.tsx";
export { ZooCard } from "../friends/zoo-card.tsx";
export { OfferPanel } from "../market/offer-panel.tsx";
export { OfferSearch } from "../market/offer-search.tsx";
export { Prices } from "../market/price-chart.tsx";
export { WantedOrders } from "../market/wanted-orders.tsx";
export { ProposalForm } from "../proposals/proposal-form.tsx";
export { ProposalList } from "../proposals/proposal-list.tsx";
export { ProposalSheet } from "../proposals/proposal-sheet.tsx";
export { EntrySheet } from "../studbook/entry-sheet.tsx";
export { StudbookSearch } from "../studbook/studbook-search.tsx";
