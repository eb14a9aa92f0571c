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
];
