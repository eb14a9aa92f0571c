-- The thresholds follow the caps on favours: 10 is a third of what a new zoo can give, and 500 is a week's most.
CREATE OR REPLACE VIEW dashboard.suspected_funnelling AS
WITH pairs AS (
  SELECT giver, receiver, count(*) AS trades, sum(given) AS given, sum(given - returned) AS net, max(tick) AS last_tick
  FROM public.favours
  CROSS JOIN LATERAL (
    VALUES (from_zoo_id, to_zoo_id, coins, 0), (to_zoo_id, from_zoo_id, 0, coins)
  ) AS side (giver, receiver, given, returned)
  GROUP BY giver, receiver
),
givers AS (
  SELECT from_zoo_id AS giver, sum(coins) AS given_to_all FROM public.favours GROUP BY 1
),
receivers AS (
  SELECT p.receiver, count(*) AS feeders, count(*) FILTER (WHERE z.status = 'deleted') AS deleted_feeders,
    sum(p.trades)::bigint AS trades, sum(p.net)::bigint AS coins, max(p.last_tick) / {{TICKS_PER_DAY}} + 1 AS last_game_day,
    array_agg(p.giver ORDER BY p.net DESC, p.giver) AS feeder_zoo_ids
  FROM pairs p JOIN givers g USING (giver) JOIN public.zoos z ON z.id = p.giver
  WHERE p.net >= 10 AND p.net >= 0.8 * g.given_to_all
  GROUP BY p.receiver
)
SELECT z.zoo_id, z.name, z.is_banned, r.feeders, r.deleted_feeders, r.trades, r.coins, r.last_game_day, r.feeder_zoo_ids
FROM receivers r JOIN dashboard.zoos z ON z.zoo_id = r.receiver
WHERE r.feeders >= 3 OR r.coins >= 500;

COMMENT ON VIEW dashboard.suspected_funnelling IS 'One row for each zoo that has 3 feeders, or 500 coins from its feeders. A lead, not a proof.';
COMMENT ON COLUMN dashboard.suspected_funnelling.zoo_id IS 'The zoo that gained.';
COMMENT ON COLUMN dashboard.suspected_funnelling.name IS 'Its name.';
COMMENT ON COLUMN dashboard.suspected_funnelling.is_banned IS 'Whether an admin has banned it.';
COMMENT ON COLUMN dashboard.suspected_funnelling.feeders IS 'Zoos whose favours to it, less those returned, are at least 10 coins and 80% of all that they ever gave.';
COMMENT ON COLUMN dashboard.suspected_funnelling.deleted_feeders IS 'Those of them that have since been deleted.';
COMMENT ON COLUMN dashboard.suspected_funnelling.trades IS 'Its trades with them that were a favour, either way.';
COMMENT ON COLUMN dashboard.suspected_funnelling.coins IS 'What it gained by those, net.';
COMMENT ON COLUMN dashboard.suspected_funnelling.last_game_day IS 'The game day of the last one.';
COMMENT ON COLUMN dashboard.suspected_funnelling.feeder_zoo_ids IS 'The feeders, the most generous first.';
