-- No transfer has two purses: a price passes through the market.
CREATE OR REPLACE VIEW dashboard.bot_results AS
WITH entries AS (
  SELECT b.zoo_id, t.reason, sum(CASE WHEN t.to_zoo_id IS NULL THEN -t.amount ELSE t.amount END) AS coins
  FROM public.transfers t JOIN public.bots b ON b.zoo_id = coalesce(t.to_zoo_id, t.from_zoo_id)
  GROUP BY 1, 2
),
books AS (
  SELECT zoo_id,
    coalesce(sum(coins) FILTER (WHERE reason = 'grant'), 0)::bigint AS granted,
    coalesce(sum(coins) FILTER (WHERE kind = 'source' AND reason <> 'grant'), 0)::bigint AS takings,
    coalesce(-sum(coins) FILTER (WHERE kind = 'sink'), 0)::bigint AS costs,
    coalesce(sum(coins) FILTER (WHERE kind = 'exchange'), 0)::bigint AS trading
  FROM entries JOIN dashboard.reasons USING (reason)
  GROUP BY zoo_id
),
sold AS (
  SELECT seller_zoo_id AS zoo_id, count(*) AS sales FROM dashboard.trades GROUP BY 1
),
bought AS (
  SELECT buyer_zoo_id AS zoo_id, count(*) AS purchases FROM dashboard.trades GROUP BY 1
),
owned AS (
  SELECT zoo_id, count(*) AS animals FROM public.animals WHERE ended_tick IS NULL GROUP BY 1
)
SELECT zoo_id, z.name, z.personality, z.is_retired, z.coins, b.granted, b.takings, b.costs, b.trading,
  b.takings - b.costs + b.trading AS profit,
  coalesce(sales, 0) AS sales, coalesce(purchases, 0) AS purchases, coalesce(animals, 0) AS animals
FROM dashboard.zoos z
JOIN books b USING (zoo_id)
LEFT JOIN sold USING (zoo_id)
LEFT JOIN bought USING (zoo_id)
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
