CREATE OR REPLACE VIEW dashboard.population AS
WITH born AS (
  SELECT born_tick / {{TICKS_PER_DAY}} + 1 AS game_day, count(*) AS births FROM public.animals GROUP BY 1
),
ended AS (
  SELECT ended_tick / {{TICKS_PER_DAY}} + 1 AS game_day, count(death_cause) AS deaths,
    count(*) FILTER (WHERE whereabouts = 'released') AS releases, count(*) FILTER (WHERE whereabouts IN ('city', 'reserve')) AS deliveries
  FROM public.animals
  WHERE ended_tick IS NOT NULL
  GROUP BY 1
),
days AS (
  SELECT game_day, coalesce(births, 0) AS births, coalesce(deaths, 0) AS deaths, coalesce(releases, 0) AS releases,
    coalesce(deliveries, 0) AS deliveries
  FROM born FULL JOIN ended USING (game_day)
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
