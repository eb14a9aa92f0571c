CREATE OR REPLACE VIEW dashboard.death_results AS
SELECT cause, sum(deaths)::bigint AS deaths, sum(with_bots)::bigint AS with_bots, max(last_game_day) AS last_game_day
FROM totals.death_causes
GROUP BY cause;

COMMENT ON VIEW dashboard.death_results IS 'One row for each cause of which an animal has ever died.';
COMMENT ON COLUMN dashboard.death_results.cause IS 'As in dashboard.deaths_by_cause.';
COMMENT ON COLUMN dashboard.death_results.deaths IS 'How many died.';
COMMENT ON COLUMN dashboard.death_results.with_bots IS 'Those of them that bots owned.';
COMMENT ON COLUMN dashboard.death_results.last_game_day IS 'The game day of the latest, from 1.';
