CREATE OR REPLACE VIEW dashboard.deaths_by_cause AS
SELECT game_day, cause, sum(deaths)::bigint AS deaths, sum(with_bots)::bigint AS with_bots
FROM totals.death_days
GROUP BY game_day, cause;

COMMENT ON VIEW dashboard.deaths_by_cause IS 'One row for each game day and each cause of which an animal died on it.';
COMMENT ON COLUMN dashboard.deaths_by_cause.game_day IS 'The game day, from 1, as players see it.';
COMMENT ON COLUMN dashboard.deaths_by_cause.cause IS 'hunger, cold, heat, habitat, solitude, illness or old_age.';
COMMENT ON COLUMN dashboard.deaths_by_cause.deaths IS 'How many died.';
COMMENT ON COLUMN dashboard.deaths_by_cause.with_bots IS 'Those of them that bots owned.';
