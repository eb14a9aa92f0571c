CREATE OR REPLACE VIEW dashboard.coin_trend AS
WITH scale AS MATERIALIZED (SELECT * FROM dashboard.chart_scale),
periods AS (
  SELECT period, sum(purses)::bigint AS purses, sum(escrow)::bigint AS escrow, sum(bots)::bigint AS bots,
    sum(sources)::bigint AS sources, sum(sinks)::bigint AS sinks
  FROM totals.coin_days
  WHERE span = (SELECT span FROM scale)
  GROUP BY period
)
SELECT period * span + days AS game_day, days,
  (sum(purses + escrow) OVER earlier)::bigint AS total, (sum(purses - bots) OVER earlier)::bigint AS with_players,
  (sum(bots) OVER earlier)::bigint AS with_bots, (sum(escrow) OVER earlier)::bigint AS in_escrow, sources, sinks
FROM periods, scale, LATERAL (SELECT greatest(1, least(span, game_day - period * span)) AS days) so_far
WINDOW earlier AS (ORDER BY period);

COMMENT ON VIEW dashboard.coin_trend IS 'One row for each period with a transfer, of about 300 at most: the money supply at its end, and what changed it.';
COMMENT ON COLUMN dashboard.coin_trend.game_day IS 'The last game day of the period.';
COMMENT ON COLUMN dashboard.coin_trend.days IS 'The game days in it: the span of dashboard.chart_scale, or fewer in the present one.';
COMMENT ON COLUMN dashboard.coin_trend.total IS 'with_players + with_bots + in_escrow.';
COMMENT ON COLUMN dashboard.coin_trend.with_players IS 'Coins in players'' purses.';
COMMENT ON COLUMN dashboard.coin_trend.with_bots IS 'Coins in bots'' purses.';
COMMENT ON COLUMN dashboard.coin_trend.in_escrow IS 'Coins held for open deals.';
COMMENT ON COLUMN dashboard.coin_trend.sources IS 'Coins made in the period.';
COMMENT ON COLUMN dashboard.coin_trend.sinks IS 'Coins destroyed in it.';
