-- The rules' values never change, so a day on which rarer animals are sold does not look like inflation.
CREATE OR REPLACE VIEW dashboard.price_index AS
SELECT game_day, count(*) AS trades, sum(price) AS turnover, sum(fee) AS fees, sum(value) AS value,
  round(100.0 * sum(price) / nullif(sum(value), 0), 1) AS price_index
FROM dashboard.trades
WHERE kind <> 'proposal'
GROUP BY game_day;

COMMENT ON VIEW dashboard.price_index IS 'One row for each game day with a sale: what was paid, against what the animals were worth. Proposals, which include gifts and swaps, are left out.';
COMMENT ON COLUMN dashboard.price_index.game_day IS 'The game day, from 1, as players see it.';
COMMENT ON COLUMN dashboard.price_index.trades IS 'How many animals were sold.';
COMMENT ON COLUMN dashboard.price_index.turnover IS 'The sum of their prices.';
COMMENT ON COLUMN dashboard.price_index.fees IS 'The sum of their fees.';
COMMENT ON COLUMN dashboard.price_index.value IS 'The sum of their values by the rules.';
COMMENT ON COLUMN dashboard.price_index.price_index IS '100 * turnover / value. At 100, animals sell at their value.';
