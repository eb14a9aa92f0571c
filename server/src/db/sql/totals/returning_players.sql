-- The players who sent a command on each real day after their first.
SELECT a.day, count(*) AS players
FROM history.active_days a JOIN public.zoos z ON z.id = a.zoo_id
WHERE NOT z.is_bot AND a.day > (z.created_at AT TIME ZONE 'UTC')::date
GROUP BY day
