-- The animals that came into the world, and that left it, in each period of `span` game days.
WITH days AS (
  SELECT born_tick / {{TICKS_PER_DAY}} AS day, count(*) AS births, 0 AS deaths, 0 AS releases, 0 AS deliveries
  FROM history.animals
  GROUP BY 1
  UNION ALL
  SELECT ended_tick / {{TICKS_PER_DAY}}, 0, count(death_cause), count(*) FILTER (WHERE whereabouts = 'released'),
    count(*) FILTER (WHERE whereabouts IN ('city', 'reserve'))
  FROM history.animals
  WHERE whereabouts IN ('dead', 'released', 'city', 'reserve') AND ended_tick IS NOT NULL
  GROUP BY 1
)
SELECT span, day / span AS period, sum(births)::bigint AS births, sum(deaths)::bigint AS deaths,
  sum(releases)::bigint AS releases, sum(deliveries)::bigint AS deliveries
FROM days, unnest(ARRAY[{{SPANS}}]) span
GROUP BY span, period
