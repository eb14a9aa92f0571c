CREATE OR REPLACE VIEW dashboard.population AS
WITH days AS (
  SELECT period + 1 AS game_day, sum(births)::bigint AS births, sum(deaths)::bigint AS deaths, sum(releases)::bigint AS releases,
    sum(deliveries)::bigint AS deliveries
  FROM totals.animal_days
  WHERE span = 1
  GROUP BY period
)
SELECT game_day, births, deaths, releases, (sum(births - deaths - releases - deliveries) OVER (ORDER BY game_day))::bigint AS living,
  deliveries
FROM days;

COMMENT ON VIEW dashboard.population IS 'One row for each game day with a birth, a death, a release or a delivery.';
COMMENT ON COLUMN dashboard.population.game_day IS 'The game day, from 1, as players see it.';
COMMENT ON COLUMN dashboard.population.births IS 'New animals: bred, bought as eggs, or given to a new zoo.';
COMMENT ON COLUMN dashboard.population.deaths IS 'Animals that died.';
COMMENT ON COLUMN dashboard.population.releases IS 'Animals that were released.';
COMMENT ON COLUMN dashboard.population.living IS 'Animals in the world at the end of the day.';
COMMENT ON COLUMN dashboard.population.deliveries IS 'Animals that reached a city or a reserve.';
