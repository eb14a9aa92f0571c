/** One chart or table of the admin page, and of Grafana. */
export interface Panel {
  readonly id: string;
  readonly section: "Economy" | "Market" | "Animals" | "Players" | "Bots";
  readonly title: string;
  readonly description: string;
  /** For `lines`, the first column is the horizontal axis, and each other column is one line. All are numbers. */
  readonly shape: "lines" | "table";
  readonly sql: string;
}

// After a change here, `npx tsx tools/grafana/main.ts` remakes Grafana's dashboards.

const MOST_POINTS = 300;

/** Draws all the history of something that has a row a game day: each point is the mean of a run of days. */
function byGameDay(days: string, lines: readonly string[]): string {
  const means = lines.map((line) => `round(avg(${line}), 1)::float8 as ${line}`);
  return `select max(game_day)::integer as game_day,
  ${means.join(",\n  ")}
from (
  select *, ntile(${MOST_POINTS}) over (order by game_day) as point
  from ${days}
) days
group by point
order by 1`;
}

export const PANELS: readonly Panel[] = [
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
    id: "population",
    section: "Animals",
    title: "Population",
    description: "The living animals of the world, eggs included.",
    shape: "lines",
    sql: byGameDay("dashboard.population", ["living"]),
  },
  {
    id: "births_and_deaths",
    section: "Animals",
    title: "Births, deaths and releases",
    description: "In a game day that has any.",
    shape: "lines",
    sql: byGameDay("dashboard.population", ["births", "deaths", "releases"]),
  },
  {
    id: "census",
    section: "Animals",
    title: "Census",
    description: "Each species that ever lived, the scarcest first.",
    shape: "table",
    sql: `select species, sum(living) as living, sum(with_bots) as with_bots,
  coalesce(sum(living) filter (where rarity = 5), 0) as legendary,
  sum(dead) as dead, sum(released) as released
from dashboard.census
group by species
order by living, species`,
  },
  {
    id: "deaths_by_cause",
    section: "Animals",
    title: "Deaths by cause",
    description: "Since the world began.",
    shape: "table",
    sql: `select cause, sum(deaths) as deaths, sum(deaths - with_bots) as with_players,
  sum(with_bots) as with_bots, max(game_day) as last_game_day
from dashboard.deaths_by_cause
group by cause
order by deaths desc, cause`,
  },
  {
    id: "player_activity",
    section: "Players",
    title: "Active players",
    description: "Players who founded a zoo or sent a command, on each of the last 90 real days. Today is 0.",
    shape: "lines",
    sql: `select day - (now() at time zone 'UTC')::date as days_from_today,
  active_players::integer, new_players::integer, returning_players::integer
from dashboard.player_activity
where day > (now() at time zone 'UTC')::date - 90
order by 1`,
  },
  {
    id: "retention",
    section: "Players",
    title: "Retention",
    description: "Of each real day's new players, the percentage who played 1, 7 and 30 days later.",
    shape: "table",
    sql: `select cohort::text, players, deleted,
  round(100.0 * back_on_day_1 / players) as day_1_percent,
  round(100.0 * back_on_day_7 / players) as day_7_percent,
  round(100.0 * back_on_day_30 / players) as day_30_percent
from dashboard.retention
order by cohort desc
limit 60`,
  },
  {
    id: "suspected_funnelling",
    section: "Players",
    title: "Suspected funnelling",
    description:
      "Zoos that gain by one-sided trades with accounts that favour hardly anyone else. A lead, not a proof.",
    shape: "table",
    sql: `select z.label as name, s.coins, feeders, deleted_feeders, trades, last_game_day, s.is_banned, zoo_id
from dashboard.suspected_funnelling s join dashboard.zoos z using (zoo_id)
order by s.coins desc, zoo_id
limit 50`,
  },
  {
    id: "letters_set_aside",
    section: "Players",
    title: "Letters set aside",
    description: "News that a zoo could not read, and may be owed coins or an animal by. There should be none.",
    shape: "table",
    sql: `select letter_id, zoo_id, z.label as zoo, game_day, fault, message::text
from dashboard.letters_set_aside left join dashboard.zoos z using (zoo_id)
order by letter_id desc
limit 50`,
  },
  {
    id: "bot_results",
    section: "Bots",
    title: "Bots' results",
    description: "Each bot's books since it was founded.",
    shape: "table",
    sql: `select name, personality, profit, takings, costs, trading, sales, purchases, animals, is_retired, zoo_id
from dashboard.bot_results
order by profit desc, zoo_id`,
  },
  {
    id: "bot_commands",
    section: "Bots",
    title: "What bots do",
    description: "Their commands of the last 7 real days, and how many were refused.",
    shape: "table",
    sql: `select personality, type, count(*) as commands, count(*) filter (where outcome <> 'ok') as refused
from dashboard.bot_decisions
group by personality, type
order by commands desc, personality, type`,
  },
  {
    id: "bot_decisions",
    section: "Bots",
    title: "Latest decisions",
    description: "The bots' last 50 commands, and why they sent them.",
    shape: "table",
    sql: `select game_day, personality, type, reason, outcome, zoo_id
from dashboard.bot_decisions
order by decision_id desc
limit 50`,
  },
];
