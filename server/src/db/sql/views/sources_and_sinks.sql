CREATE OR REPLACE VIEW dashboard.sources_and_sinks AS
WITH flows AS (
  SELECT game_day, reason, sum(transfers)::bigint AS transfers, sum(coins)::bigint AS coins
  FROM totals.reason_days
  GROUP BY game_day, reason
)
SELECT game_day, reason, kind, transfers, coins FROM flows LEFT JOIN dashboard.reasons USING (reason);

COMMENT ON VIEW dashboard.sources_and_sinks IS 'One row for each game day and each reason that made or destroyed coins on it.';
COMMENT ON COLUMN dashboard.sources_and_sinks.game_day IS 'The game day, from 1, as players see it.';
COMMENT ON COLUMN dashboard.sources_and_sinks.reason IS 'One of dashboard.reasons.';
COMMENT ON COLUMN dashboard.sources_and_sinks.kind IS 'source or sink.';
COMMENT ON COLUMN dashboard.sources_and_sinks.transfers IS 'How many were posted.';
COMMENT ON COLUMN dashboard.sources_and_sinks.coins IS 'What they added to the money supply. Negative for a sink, unless more was undone than spent.';
