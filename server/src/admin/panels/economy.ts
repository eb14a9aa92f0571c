import { level, type Panel, perDay, trendOf } from "./panel.ts";

export const ECONOMY_PANELS: readonly Panel[] = [
  {
    id: "money_supply",
    section: "Economy",
    title: "Money supply",
    description: "The coins in the world, and who holds them.",
    shape: "lines",
    sql: trendOf("dashboard.coin_trend", ["total", "with_players", "with_bots", "in_escrow"].map(level)),
  },
  {
    id: "sources_and_sinks",
    section: "Economy",
    title: "Sources and sinks",
    description: "Coins made and destroyed in a game day. The supply grows while the sources are above the sinks.",
    shape: "lines",
    sql: trendOf("dashboard.coin_trend", ["sources", "sinks"].map(perDay)),
  },
  {
    id: "reasons",
    section: "Economy",
    title: "Sources and sinks by reason",
    description: "What each reason has added to the supply: in all, and in the last 60 game days.",
    shape: "table",
    sql: `select reason, kind, coins, lately, description
from dashboard.reason_results join dashboard.reasons using (reason)
order by coins desc, reason`,
  },
  {
    id: "richest",
    section: "Economy",
    title: "Richest zoos",
    description: "The 20 fullest purses. Each lacks the takings of the game hours by which it is behind its player's.",
    shape: "table",
    sql: `select label as name, coins, hours_behind, is_bot, plot_level, zoo_id
from dashboard.zoos
order by coins desc, zoo_id
limit 20`,
  },
];
