CREATE OR REPLACE VIEW dashboard.deaths_by_cause AS
SELECT ended_tick / {{TICKS_PER_DAY}} + 1 AS game_day, death_cause AS cause, count(*) AS deaths,
  count(*) FILTER (WHERE zoo_id IN (SELECT zoo_id FROM public.bots)) AS with_bots
FROM public.animals
WHERE whereabouts = 'dead'
GROUP BY 1, 2;

COMMENT ON VIEW dashboard.deaths_by_cause IS 'One row for each game day and each cause of which an animal died on it.';
COMMENT ON COLUMN dashboard.deaths_by_cause.game_day IS 'The game day, from 1, as players see it.';
COMMENT ON COLUMN dashboard.deaths_by_cause.cause IS 'hunger, cold, heat, habitat, solitude, illness or old_age.';
COMMENT ON COLUMN dashboard.deaths_by_cause.deaths IS 'How many died.';
COMMENT ON COLUMN dashboard.deaths_by_cause.with_bots IS 'Those of them that bots owned.';
