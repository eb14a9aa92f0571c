CREATE OR REPLACE VIEW dashboard.player_activity AS
SELECT day, sum(new_players + returning_players)::bigint AS active_players, sum(new_players)::bigint AS new_players,
  sum(returning_players)::bigint AS returning_players
FROM (
  SELECT first_day + days AS day, 0::bigint AS new_players, 0::bigint AS returning_players
  FROM (SELECT (min(created_at) AT TIME ZONE 'UTC')::date AS first_day FROM public.zoos WHERE NOT is_bot) opening,
    generate_series(0, (now() AT TIME ZONE 'UTC')::date - first_day) days
  UNION ALL
  SELECT (created_at AT TIME ZONE 'UTC')::date, 1, 0 FROM public.zoos WHERE NOT is_bot
  UNION ALL
  SELECT day, 0, players FROM totals.returning_players
) counts
WHERE day <= (now() AT TIME ZONE 'UTC')::date
GROUP BY day;

COMMENT ON VIEW dashboard.player_activity IS 'One row for each real day since the first player came. Deleted accounts still count, and bots never do.';
COMMENT ON COLUMN dashboard.player_activity.day IS 'The real day, in UTC.';
COMMENT ON COLUMN dashboard.player_activity.active_players IS 'new_players + returning_players.';
COMMENT ON COLUMN dashboard.player_activity.new_players IS 'Players who founded their zoo that day.';
COMMENT ON COLUMN dashboard.player_activity.returning_players IS 'Older players who sent a command that day, accepted or not.';
