-- The deaths of each cause since the world began.
SELECT death_cause AS cause, count(*) AS deaths, count(*) FILTER (WHERE zoo_id IN (SELECT zoo_id FROM public.bots)) AS with_bots,
  max(ended_tick) / {{TICKS_PER_DAY}} + 1 AS last_game_day
FROM history.animals
WHERE whereabouts = 'dead'
GROUP BY cause
