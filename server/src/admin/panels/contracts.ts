import { type Panel, perDay, trendOf } from "./panel.ts";

export const CONTRACT_PANELS: readonly Panel[] = [
  {
    id: "contracts_by_kind",
    section: "Contracts",
    title: "Contracts by kind",
    description:
      "What has become of those offered to players, and to bots. The percentage is of those that have ended.",
    shape: "table",
    sql: `select kind, is_bot, offered, filled, round(100.0 * filled / nullif(offered - still_open, 0)) as filled_percent,
  coins_paid, median_hours
from dashboard.contract_results
order by is_bot, offered desc, kind`,
  },
  {
    id: "contracts_filled",
    section: "Contracts",
    title: "Pay for contracts",
    description: "The coins and the renown that cities paid, in an average game day.",
    shape: "lines",
    sql: trendOf("dashboard.deal_trend", ["contract_coins", "contract_renown"].map(perDay)),
  },
  {
    id: "reserves",
    section: "Contracts",
    title: "Reserves",
    description: "Each real week's reserve: how near it came to its goal, and who helped.",
    shape: "table",
    sql: `select week, biome, points, goal, animals, players, bots, points_from_bots, renown
from dashboard.reserves
order by week desc
limit 52`,
  },
  {
    id: "ranks",
    section: "Contracts",
    title: "Ranks",
    description: "How many zoos stand at each rank.",
    shape: "table",
    sql: `select rank, count(*) filter (where not is_bot and not is_idle) as players,
  count(*) filter (where not is_bot and is_idle) as idle_players, count(*) filter (where is_bot) as bots
from dashboard.renown
group by rank
order by rank`,
  },
  {
    id: "most_renowned",
    section: "Contracts",
    title: "Most renowned zoos",
    description: "The 20 with the most renown, and what they did for it.",
    shape: "table",
    sql: `select label as name, renown, rank, this_week, contracts, returns, r.is_bot, zoo_id
from dashboard.renown r join dashboard.zoos using (zoo_id)
order by renown desc, zoo_id
limit 20`,
  },
];
