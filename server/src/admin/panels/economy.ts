import { byGameDay, type Panel } from "./panel.ts";

export const ECONOMY_PANELS: readonly Panel[] = [
  {
    id: "money_supply",
    section: "Economy",
    title: "Money supply",
    description: "The coins in the world, and who holds them.",
    shape: "lines",
    sql: byGameDay("dashboard.money_supply", ["total", "with_players", "with_bots", "in_escrow"]),
  },
  {
    id: "sources_and_sinks",
    section: "Economy",
    title: "Sources and sinks",
    description: "Coins made and destroyed in a game day. The supply grows while the sources are above the sinks.",
    shape: "lines",
    sql: byGameDay(
      `(
    select game_day,
      coalesce(sum(coins) filter (where kind = 'source'), 0) as sources,
      coalesce(-sum(coins) filter (where kind = 'sink'), 0) as sinks
    from dashboard.sources_and_sinks
    group by game_day
  ) flows`,
      ["sources", "sinks"],
    ),
  },
  {
    id: "reasons",
    section: "Economy",
    title: "Sources and sinks by reason",
    description: "What each reason has added to the supply: in all, and in the last 60 game days of the ledger.",
    shape: "table",
    sql: `with flows as (select * from dashboard.sources_and_sinks)
select r.reason, r.kind, coalesce(sum(coins), 0) as coins,
  coalesce(sum(coins) filter (where game_day > (select max(game_day) - 60 from flows)), 0) as lately,
  r.description
from dashboard.reasons r left join flows using (reason)
where r.kind <> 'exchange'
group by r.reason, r.kind, r.description
order by coins desc, r.reason`,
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
