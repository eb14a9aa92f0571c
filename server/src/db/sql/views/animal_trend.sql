CREATE OR REPLACE VIEW dashboard.animal_trend AS
WITH scale AS MATERIALIZED (SELECT * FROM dashboard.chart_scale),
periods AS (
  SELECT period, sum(births)::bigint AS births, sum(deaths)::bigint AS deaths, sum(releases)::bigint AS releases,
    sum(deliveries)::bigint AS deliveries
  FROM totals.animal_days
  WHERE span = (SELECT span FROM scale)
  GROUP BY period
)
SELECT period * span + days AS game_day, days,
  births, deaths, releases, deliveries, (sum(births - deaths - releases - deliveries) OVER (ORDER BY period))::bigint AS living
FROM periods, scale, LATERAL (SELECT greatest(1, least(span, game_day - period * span)) AS days) so_far;

COMMENT ON VIEW dashboard.animal_trend IS 'As dashboard.population, by period, of about 300 at most.';
COMMENT ON COLUMN dashboard.animal_trend.game_day IS 'The last game day of the period.';
COMMENT ON COLUMN dashboard.animal_trend.days IS 'The game days in it: the span of dashboard.chart_scale, or fewer in the present one.';
COMMENT ON COLUMN dashboard.animal_trend.births IS 'New animals.';
COMMENT ON COLUMN dashboard.animal_trend.deaths IS 'Animals that died.';
COMMENT ON COLUMN dashboard.animal_trend.releases IS 'Animals that were released.';
COMMENT ON COLUMN dashboard.animal_trend.deliveries IS 'Animals that reached a city or a reserve.';
COMMENT ON COLUMN dashboard.animal_trend.living IS 'Animals in the world at the end of the period.';
