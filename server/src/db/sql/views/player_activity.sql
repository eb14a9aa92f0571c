CREATE OR REPLACE VIEW dashboard.player_activity AS
WITH players AS (
  SELECT id AS zoo_id, (created_at AT TIME ZONE 'UTC')::date AS founded_on FROM public.zoos WHERE NOT is_bot
),
founded AS (
  SELECT founded_on AS day, count(*) AS players FROM players GROUP BY founded_on
),
returned AS (
  SELECT a.day, count(*) AS players
  FROM public.active_days a JOIN players p USING (zoo_id)
  WHERE a.day > p.founded_on
  GROUP BY a.day
),
calendar AS (
  SELECT first_day + generate_series(0, (now() AT TIME ZONE 'UTC')::date - first_day) AS day
  FROM (SELECT min(day) AS first_day FROM founded) opening
)
SELECT day, coalesce(f.players, 0) + coalesce(r.players, 0) AS active_players,
  coalesce(f.players, 0) AS new_players, coalesce(r.players, 0) AS returning_players
FROM calendar LEFT JOIN founded f USING (day) LEFT JOIN returned r USING (day);

COMMENT ON VIEW dashboard.player_activity IS 'One row for each real day since the first player came. Deleted accounts still count, and bots never do.';
COMMENT ON COLUMN dashboard.player_activity.day IS 'The real day, in UTC.';
COMMENT ON COLUMN dashboard.player_activity.active_players IS 'new_players + returning_players.';
COMMENT ON COLUMN dashboard.player_activity.new_players IS 'Players who founded their zoo that day.';
COMMENT ON COLUMN dashboard.player_activity.returning_players IS 'Older players who sent a command that day, accepted or not.';
