CREATE OR REPLACE VIEW dashboard.deal_trend AS
WITH scale AS MATERIALIZED (SELECT * FROM dashboard.chart_scale),
periods AS (
  SELECT period, sum(trades)::bigint AS trades, sum(turnover)::bigint AS turnover, sum(fees)::bigint AS fees,
    sum(value)::bigint AS value, sum(contract_coins)::bigint AS contract_coins,
    sum(contract_renown)::bigint AS contract_renown
  FROM totals.deal_days
  WHERE span = (SELECT span FROM scale)
  GROUP BY period
)
SELECT period * span + days AS game_day, days,
  trades, turnover, fees, round(100.0 * turnover / nullif(value, 0), 1) AS price_index, contract_coins, contract_renown
FROM periods, scale, LATERAL (SELECT greatest(1, least(span, game_day - period * span)) AS days) so_far;

COMMENT ON VIEW dashboard.deal_trend IS 'One row for each period with a sale or a filled contract, of about 300 at most.';
COMMENT ON COLUMN dashboard.deal_trend.game_day IS 'The last game day of the period.';
COMMENT ON COLUMN dashboard.deal_trend.days IS 'The game days in it: the span of dashboard.chart_scale, or fewer in the present one.';
COMMENT ON COLUMN dashboard.deal_trend.trades IS 'Animals sold from zoo to zoo, but not by a proposal.';
COMMENT ON COLUMN dashboard.deal_trend.turnover IS 'Their prices.';
COMMENT ON COLUMN dashboard.deal_trend.fees IS 'The part of those that left the world.';
COMMENT ON COLUMN dashboard.deal_trend.price_index IS '100 * their prices / their values by the rules; null without a sale.';
COMMENT ON COLUMN dashboard.deal_trend.contract_coins IS 'What cities paid for contracts.';
COMMENT ON COLUMN dashboard.deal_trend.contract_renown IS 'The renown that they gave.';
