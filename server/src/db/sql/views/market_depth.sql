CREATE OR REPLACE VIEW dashboard.market_depth AS
WITH asks AS (
  SELECT species, count(*) AS offers, count(reserved_for) AS reserved, sum(price) AS coins,
    min(price) FILTER (WHERE reserved_for IS NULL) AS lowest,
    percentile_disc(0.5) WITHIN GROUP (ORDER BY price) FILTER (WHERE reserved_for IS NULL) AS median
  FROM public.offers
  WHERE status = 'open'
  GROUP BY species
),
bids AS (
  SELECT species, count(*) AS orders, sum(price) AS coins, max(price) AS highest
  FROM public.wanted
  WHERE status = 'open'
  GROUP BY species
)
SELECT species, coalesce(a.offers, 0) AS offers, coalesce(a.reserved, 0) AS reserved, a.lowest AS lowest_ask,
  a.median AS median_ask, coalesce(a.coins, 0) AS coins_asked,
  coalesce(b.orders, 0) AS wanted_orders, b.highest AS highest_bid, coalesce(b.coins, 0) AS coins_bid
FROM asks a FULL JOIN bids b USING (species);

COMMENT ON VIEW dashboard.market_depth IS 'One row for each species that is offered or wanted now.';
COMMENT ON COLUMN dashboard.market_depth.species IS 'The id of the species.';
COMMENT ON COLUMN dashboard.market_depth.offers IS 'Open offers: in a stall, or reserved.';
COMMENT ON COLUMN dashboard.market_depth.reserved IS 'Those of them that only one zoo can buy.';
COMMENT ON COLUMN dashboard.market_depth.lowest_ask IS 'The lowest price of those that are not reserved.';
COMMENT ON COLUMN dashboard.market_depth.median_ask IS 'The median price of those that are not reserved.';
COMMENT ON COLUMN dashboard.market_depth.coins_asked IS 'The sum of the prices of all open offers.';
COMMENT ON COLUMN dashboard.market_depth.wanted_orders IS 'Open wanted orders.';
COMMENT ON COLUMN dashboard.market_depth.highest_bid IS 'The highest price among them.';
COMMENT ON COLUMN dashboard.market_depth.coins_bid IS 'The sum of their prices, which is in escrow.';
