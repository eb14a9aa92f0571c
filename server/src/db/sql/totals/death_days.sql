-- The deaths of each cause on each game day.
SELECT ended_tick / {{TICKS_PER_DAY}} + 1 AS game_day, death_cause AS cause, count(*) AS deaths,
  count(*) FILTER (WHERE zoo_id IN (SELECT zoo_id FROM public.bots)) AS with_bots
FROM history.animals
WHERE whereabouts = 'dead'
GROUP BY game_day, cause
