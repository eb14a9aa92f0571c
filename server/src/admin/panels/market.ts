import { level, type Panel, perDay, trendOf } from "./panel.ts";

export const MARKET_PANELS: readonly Panel[] = [
  {
    id: "price_index",
    section: "Market",
    title: "Price index",
    description: "Prices paid, against the animals' values by the rules. A lasting rise over 100 is inflation.",
    shape: "lines",
    sql: trendOf("dashboard.deal_trend where trades > 0", [level("price_index")]),
  },
  {
    id: "turnover",
    section: "Market",
    title: "Turnover",
    description: "Coins paid for animals in an average game day, and the fees taken from them.",
    shape: "lines",
    sql: trendOf("dashboard.deal_trend", ["turnover", "fees"].map(perDay)),
  },
  {
    id: "variant_prices",
    section: "Market",
    title: "Prices by variant",
    description:
      "The 100 variants and stars that have fetched most against their value, and how many of each variant are alive.",
    shape: "table",
    sql: `select species, color_id, rarity, alive, sales, median_price, highest_price, price_index, last_game_day
from dashboard.variant_prices
order by price_index desc, species, color_id, rarity
limit 100`,
  },
  {
    id: "market_depth",
    section: "Market",
    title: "Market depth",
    description: "What is offered and wanted now.",
    shape: "table",
    sql: `select species, offers, lowest_ask, median_ask, wanted_orders, highest_bid
from dashboard.market_depth
order by offers + wanted_orders desc, species`,
  },
  {
    id: "time_to_sell",
    section: "Market",
    title: "Time to sell",
    description: "How offers have ended, and the game hours within which half and nine tenths of the sales were made.",
    shape: "table",
    sql: `select species, listed, sold, withdrawn, expired, median_hours, p90_hours
from dashboard.time_to_sell
order by listed desc, species`,
  },
  {
    id: "proposals",
    section: "Market",
    title: "Proposals",
    description: "How gifts, swaps, bids and asks have ended.",
    shape: "table",
    sql: `select kind, status, proposals, coins
from dashboard.proposal_results
order by kind, status`,
  },
  {
    id: "studs",
    section: "Market",
    title: "Studs",
    description: "The 100 zoos whose studs have earned most.",
    shape: "table",
    sql: `select zoo_id, z.label as zoo, births, s.coins
from dashboard.stud_results s join dashboard.zoos z using (zoo_id)
order by coins desc, zoo_id
limit 100`,
  },
  {
    id: "auctions",
    section: "Market",
    title: "Auctions",
    description: "The latest 100. Those with no seller are the conservation society's, whose prices leave the world.",
    shape: "table",
    sql: `select a.species, a.seller_zoo_id, seller.label as seller_zoo, a.opening_price, a.price,
  a.leader_zoo_id, leader.label as leader_zoo, a.status, a.game_day
from (select * from dashboard.auctions order by started_at desc limit 100) a
left join dashboard.zoos seller on seller.zoo_id = a.seller_zoo_id
left join dashboard.zoos leader on leader.zoo_id = a.leader_zoo_id
order by a.started_at desc`,
  },
];
