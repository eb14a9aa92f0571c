CREATE OR REPLACE VIEW dashboard.retention AS
WITH players AS (
  SELECT id AS zoo_id, (created_at AT TIME ZONE 'UTC')::date AS cohort, status FROM public.zoos WHERE NOT is_bot
),
cohorts AS (
  SELECT p.cohort, (now() AT TIME ZONE 'UTC')::date - p.cohort AS age, count(*) AS players,
    count(*) FILTER (WHERE p.status = 'deleted') AS deleted,
    count(d1.day) AS day_1, count(d7.day) AS day_7, count(d30.day) AS day_30
  FROM players p
  LEFT JOIN public.active_days d1 ON (d1.zoo_id, d1.day) = (p.zoo_id, p.cohort + 1)
  LEFT JOIN public.active_days d7 ON (d7.zoo_id, d7.day) = (p.zoo_id, p.cohort + 7)
  LEFT JOIN public.active_days d30 ON (d30.zoo_id, d30.day) = (p.zoo_id, p.cohort + 30)
  GROUP BY p.cohort
)
SELECT cohort, players, deleted,
  CASE WHEN age > 1 THEN day_1 END AS back_on_day_1,
  CASE WHEN age > 7 THEN day_7 END AS back_on_day_7,
  CASE WHEN age > 30 THEN day_30 END AS back_on_day_30
FROM cohorts;

COMMENT ON VIEW dashboard.retention IS 'One row for each real day on which players came, with how many of them came back.';
COMMENT ON COLUMN dashboard.retention.cohort IS 'The real day, in UTC, on which they founded their zoos.';
COMMENT ON COLUMN dashboard.retention.players IS 'How many did, those who have since left included.';
COMMENT ON COLUMN dashboard.retention.deleted IS 'Those who have deleted their account.';
COMMENT ON COLUMN dashboard.retention.back_on_day_1 IS 'Those who sent a command on the next day. Null until that day is over.';
COMMENT ON COLUMN dashboard.retention.back_on_day_7 IS 'The same, for the 7th day after.';
COMMENT ON COLUMN dashboard.retention.back_on_day_30 IS 'The same, for the 30th day after.';
