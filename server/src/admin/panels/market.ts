import { byGameDay, type Panel } from "./panel.ts";

export const MARKET_PANELS: readonly Panel[] = [
  {
    id: "price_index",
    section: "Market",
    title: "Price index",
    description: "Prices paid, against the animals' values by the rules. A lasting rise over 100 is inflation.",
    shape: "lines",
    sql: byGameDay("dashboard.price_index", ["price_index"]),
  },
  {
    id: "turnover",
    section: "Market",
    title: "Turnover",
    description: "Coins paid for animals in a game day with sales, and the fees taken from them.",
    shape: "lines",
    sql: byGameDay("dashboard.price_index", ["turnover", "fees"]),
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
    sql: `select case when take_animal_id is null and take_coins = 0 then 'gift'
    when give_animal_id is null then 'bid'
    when take_animal_id is null then 'ask'
    else 'swap' end as kind,
  status, count(*) as proposals, sum(give_coins + take_coins) as coins
from dashboard.proposals
group by 1, 2
order by 1, 2`,
  },
  {
    id: "studs",
    section: "Market",
    title: "Studs",
    description: "The 100 zoos whose studs have earned most.",
    shape: "table",
    sql: `select m.stud_zoo_id as zoo_id, z.label as zoo, count(*) as births, sum(m.price) as coins
from dashboard.matings m
join dashboard.zoos z on z.zoo_id = m.stud_zoo_id
group by 1, 2
order by coins desc, zoo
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
