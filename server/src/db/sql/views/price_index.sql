-- The rules' values never change, so a day on which rarer animals are sold does not look like inflation.
CREATE OR REPLACE VIEW dashboard.price_index AS
SELECT period + 1 AS game_day, sum(trades)::bigint AS trades, sum(turnover)::bigint AS turnover, sum(fees)::bigint AS fees,
  sum(value)::bigint AS value, round(100.0 * sum(turnover) / nullif(sum(value), 0), 1) AS price_index
FROM totals.deal_days
WHERE span = 1 AND trades > 0
GROUP BY period;

COMMENT ON VIEW dashboard.price_index IS 'One row for each game day with a sale: what was paid, against what the animals were worth. Proposals, which include gifts and swaps, are left out.';
COMMENT ON COLUMN dashboard.price_index.game_day IS 'The game day, from 1, as players see it.';
COMMENT ON COLUMN dashboard.price_index.trades IS 'How many animals were sold.';
COMMENT ON COLUMN dashboard.price_index.turnover IS 'The sum of their prices.';
COMMENT ON COLUMN dashboard.price_index.fees IS 'The sum of their fees.';
COMMENT ON COLUMN dashboard.price_index.value IS 'The sum of their values by the rules.';
COMMENT ON COLUMN dashboard.price_index.price_index IS '100 * turnover / value. At 100, animals sell at their value.';
