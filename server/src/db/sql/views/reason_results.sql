-- The upper bound on the days tells the planner that they are few.
CREATE OR REPLACE VIEW dashboard.reason_results AS
WITH scale AS MATERIALIZED (SELECT game_day - 60 AS long_ago FROM dashboard.chart_scale),
flows AS (
  SELECT reason, coins, 0 AS lately FROM totals.reason_coins
  UNION ALL
  SELECT reason, 0, coins FROM totals.reason_days_kept
  WHERE game_day > (TABLE scale) AND game_day <= (SELECT max(game_day) FROM totals.reason_days_kept)
  UNION ALL
  SELECT reason, 0, coins FROM totals.reason_days_unsummed WHERE game_day > (TABLE scale)
)
SELECT reason, coalesce(sum(coins), 0)::bigint AS coins, coalesce(sum(lately), 0)::bigint AS lately
FROM dashboard.reasons LEFT JOIN flows USING (reason)
WHERE kind <> 'exchange'
GROUP BY reason;

COMMENT ON VIEW dashboard.reason_results IS 'One row for each source and sink, with what it has added to the money supply.';
COMMENT ON COLUMN dashboard.reason_results.reason IS 'One of dashboard.reasons.';
COMMENT ON COLUMN dashboard.reason_results.coins IS 'Since the world began. Negative for a sink.';
COMMENT ON COLUMN dashboard.reason_results.lately IS 'In the last 60 game days.';
