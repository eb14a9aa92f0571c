import type { Panel } from "./panel.ts";

export const BOT_PANELS: readonly Panel[] = [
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
