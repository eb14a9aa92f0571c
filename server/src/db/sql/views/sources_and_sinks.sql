-- Coins are in the world while in a purse, in escrow or passing through the market.
CREATE OR REPLACE VIEW dashboard.sources_and_sinks AS
WITH moves AS (
  SELECT tick / {{TICKS_PER_DAY}} + 1 AS game_day, reason, amount,
    to_account IN ('purse', 'escrow', 'market') AS ends_in_world,
    from_account IN ('purse', 'escrow', 'market') AS starts_in_world
  FROM public.transfers
),
flows AS (
  SELECT game_day, reason, count(*) AS transfers, sum(CASE WHEN ends_in_world THEN amount ELSE -amount END) AS coins
  FROM moves
  WHERE ends_in_world <> starts_in_world
  GROUP BY game_day, reason
)
SELECT game_day, reason, kind, transfers, coins::bigint FROM flows LEFT JOIN dashboard.reasons USING (reason);

COMMENT ON VIEW dashboard.sources_and_sinks IS 'One row for each game day and each reason that made or destroyed coins on it.';
COMMENT ON COLUMN dashboard.sources_and_sinks.game_day IS 'The game day, from 1, as players see it.';
COMMENT ON COLUMN dashboard.sources_and_sinks.reason IS 'One of dashboard.reasons.';
COMMENT ON COLUMN dashboard.sources_and_sinks.kind IS 'source or sink.';
COMMENT ON COLUMN dashboard.sources_and_sinks.transfers IS 'How many were posted.';
COMMENT ON COLUMN dashboard.sources_and_sinks.coins IS 'What they added to the money supply. Negative for a sink, unless more was undone than spent.';
