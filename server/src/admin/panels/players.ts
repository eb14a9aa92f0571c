import type { Panel } from "./panel.ts";

export const PLAYER_PANELS: readonly Panel[] = [
  {
    id: "name_reports",
    section: "Players",
    title: "Reported names",
    description: "The most reported first. Open a zoo to rename it, or to dismiss its reports.",
    shape: "table",
    sql: `select zoo_id, name as zoo, reported_as, reports, first_reported_at
from dashboard.name_reports
order by reports desc, first_reported_at
limit 100`,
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
];
