CREATE OR REPLACE VIEW dashboard.bot_results AS
WITH books AS (
  SELECT zoo_id,
    coalesce(sum(coins) FILTER (WHERE reason = 'grant'), 0)::bigint AS granted,
    coalesce(sum(coins) FILTER (WHERE kind = 'source' AND reason <> 'grant'), 0)::bigint AS takings,
    coalesce(-sum(coins) FILTER (WHERE kind = 'sink'), 0)::bigint AS costs,
    coalesce(sum(coins) FILTER (WHERE kind = 'exchange'), 0)::bigint AS trading
  FROM totals.bot_coins JOIN dashboard.reasons USING (reason)
  GROUP BY zoo_id
),
traded AS (
  SELECT zoo_id, sum(sales)::bigint AS sales, sum(purchases)::bigint AS purchases FROM totals.zoo_trades GROUP BY zoo_id
),
owned AS (
  SELECT zoo_id, count(*) AS animals FROM totals.animals_unsummed WHERE ended_tick IS NULL GROUP BY zoo_id
)
SELECT zoo_id, z.name, z.personality, z.is_retired, z.coins, b.granted, b.takings, b.costs, b.trading,
  b.takings - b.costs + b.trading AS profit,
  coalesce(sales, 0) AS sales, coalesce(purchases, 0) AS purchases, coalesce(animals, 0) AS animals
FROM dashboard.zoos z
JOIN books b USING (zoo_id)
LEFT JOIN traded USING (zoo_id)
LEFT JOIN owned USING (zoo_id);

COMMENT ON VIEW dashboard.bot_results IS 'One row a bot, with its books since it was founded.';
COMMENT ON COLUMN dashboard.bot_results.zoo_id IS 'The bot''s zoo.';
COMMENT ON COLUMN dashboard.bot_results.name IS 'The zoo''s name.';
COMMENT ON COLUMN dashboard.bot_results.personality IS 'The strategy that it plays.';
COMMENT ON COLUMN dashboard.bot_results.is_retired IS 'Whether it is off the map.';
COMMENT ON COLUMN dashboard.bot_results.coins IS 'Its purse: granted + profit.';
COMMENT ON COLUMN dashboard.bot_results.granted IS 'Its starting purse, and any gifts.';
COMMENT ON COLUMN dashboard.bot_results.takings IS 'Coins from every other source.';
COMMENT ON COLUMN dashboard.bot_results.costs IS 'Coins spent on sinks, but for the market''s fees.';
COMMENT ON COLUMN dashboard.bot_results.trading IS 'Its sales after fees, less its purchases and what it has in escrow.';
COMMENT ON COLUMN dashboard.bot_results.profit IS 'takings - costs + trading.';
COMMENT ON COLUMN dashboard.bot_results.sales IS 'Animals sold to other zoos.';
COMMENT ON COLUMN dashboard.bot_results.purchases IS 'Animals bought.';
COMMENT ON COLUMN dashboard.bot_results.animals IS 'Living animals that it owns.';
