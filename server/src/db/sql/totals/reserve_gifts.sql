-- What each week's reserve was sent. A zoo counts with its first animal: places are given out in the order of `rank`.
SELECT s.week, count(*) AS animals,
  count(*) FILTER (WHERE earlier.rank IS NULL AND NOT z.is_bot) AS players,
  count(*) FILTER (WHERE earlier.rank IS NULL AND z.is_bot) AS bots,
  coalesce(sum(s.points) FILTER (WHERE z.is_bot), 0) AS points_from_bots, sum(s.renown) AS renown
FROM history.reserve_residents s
JOIN public.zoos z ON z.id = s.zoo_id
LEFT JOIN LATERAL (
  SELECT rank FROM public.reserve_residents
  WHERE zoo_id = s.zoo_id AND week = s.week AND rank < s.rank
  LIMIT 1
) earlier ON true
GROUP BY week
