-- It looks up three days for each player of the cohorts that a query keeps, where a join would read every active day.
CREATE OR REPLACE VIEW dashboard.retention AS
SELECT cohort, players, deleted,
  CASE WHEN age > 1 THEN (
    SELECT count((SELECT day FROM public.active_days WHERE (day, zoo_id) = (cohort + 1, id))) FROM unnest(zoo_ids) id
  ) END AS back_on_day_1,
  CASE WHEN age > 7 THEN (
    SELECT count((SELECT day FROM public.active_days WHERE (day, zoo_id) = (cohort + 7, id))) FROM unnest(zoo_ids) id
  ) END AS back_on_day_7,
  CASE WHEN age > 30 THEN (
    SELECT count((SELECT day FROM public.active_days WHERE (day, zoo_id) = (cohort + 30, id))) FROM unnest(zoo_ids) id
  ) END AS back_on_day_30
FROM (
  SELECT (created_at AT TIME ZONE 'UTC')::date AS cohort, count(*) AS players, count(*) FILTER (WHERE status = 'deleted') AS deleted,
    array_agg(id) AS zoo_ids
  FROM public.zoos
  WHERE NOT is_bot
  GROUP BY 1
) cohorts, LATERAL (SELECT (now() AT TIME ZONE 'UTC')::date - cohort AS age) so_far;

COMMENT ON VIEW dashboard.retention IS 'One row for each real day on which players came, with how many of them came back.';
COMMENT ON COLUMN dashboard.retention.cohort IS 'The real day, in UTC, on which they founded their zoos.';
COMMENT ON COLUMN dashboard.retention.players IS 'How many did, those who have since left included.';
COMMENT ON COLUMN dashboard.retention.deleted IS 'Those who have deleted their account.';
COMMENT ON COLUMN dashboard.retention.back_on_day_1 IS 'Those who sent a command on the next day. Null until that day is over.';
COMMENT ON COLUMN dashboard.retention.back_on_day_7 IS 'The same, for the 7th day after.';
COMMENT ON COLUMN dashboard.retention.back_on_day_30 IS 'The same, for the 30th day after.';
