-- With no WITH, Postgres works out the prices only for the rows that a query keeps, so a short list reads few of them.
CREATE OR REPLACE VIEW dashboard.variant_prices AS
SELECT species, color_id, rarity, coalesce(alive, 0) AS alive, sales,
  (
    SELECT (min(price) FILTER (WHERE 2 * so_far >= s.sales)::float8 + min(price) FILTER (WHERE 2 * so_far > s.sales)) / 2
    FROM (
      SELECT price, sum(sales) OVER (ORDER BY price) AS so_far
      FROM (
        SELECT price, sales FROM totals.sale_prices_kept WHERE (species, color_id, rarity) = (s.species, s.color_id, s.rarity)
        UNION ALL
        SELECT * FROM unnest(prices, counts)
      ) counted
    ) ranked
  ) AS median_price,
  least(
    (SELECT min(price) FROM totals.sale_prices_kept WHERE (species, color_id, rarity) = (s.species, s.color_id, s.rarity)),
    (SELECT min(price) FROM unnest(prices) price)
  ) AS lowest_price,
  greatest(
    (SELECT max(price) FROM totals.sale_prices_kept WHERE (species, color_id, rarity) = (s.species, s.color_id, s.rarity)),
    (SELECT max(price) FROM unnest(prices) price)
  ) AS highest_price,
  round(100.0 * coins / nullif(value, 0), 1) AS price_index, last_game_day
FROM (
  SELECT species, color_id, rarity, coalesce(kept.sales, 0) + coalesce(late.sales, 0) AS sales,
    coalesce(kept.coins, 0) + coalesce(late.coins, 0) AS coins, coalesce(kept.value, 0) + coalesce(late.value, 0) AS value,
    greatest(kept.last_game_day, late.last_game_day) AS last_game_day
  FROM totals.variant_sales_kept kept FULL JOIN totals.variant_sales_unsummed late USING (species, color_id, rarity)
) s
LEFT JOIN (
  SELECT species, color_id, rarity, array_agg(price) AS prices, array_agg(sales) AS counts FROM totals.sale_prices_unsummed GROUP BY 1, 2, 3
) lately USING (species, color_id, rarity)
LEFT JOIN (
  SELECT type AS species, color_id, count(*) AS alive FROM totals.animals_unsummed WHERE ended_tick IS NULL GROUP BY 1, 2
) living USING (species, color_id);

COMMENT ON VIEW dashboard.variant_prices IS 'One row for each species, colour and rarity that was ever sold openly.';
COMMENT ON COLUMN dashboard.variant_prices.species IS 'The id of the species.';
COMMENT ON COLUMN dashboard.variant_prices.color_id IS 'The colour, from 0 to 14.';
COMMENT ON COLUMN dashboard.variant_prices.rarity IS 'From 1, common, to 5, legendary.';
COMMENT ON COLUMN dashboard.variant_prices.alive IS 'How many of that species and colour live now, of any rarity and in any zoo. Going prices count only the active zoos.';
COMMENT ON COLUMN dashboard.variant_prices.sales IS 'How many were sold. Reserved sales and contracts are left out.';
COMMENT ON COLUMN dashboard.variant_prices.median_price IS 'The median of their prices.';
COMMENT ON COLUMN dashboard.variant_prices.lowest_price IS 'The lowest.';
COMMENT ON COLUMN dashboard.variant_prices.highest_price IS 'The highest.';
COMMENT ON COLUMN dashboard.variant_prices.price_index IS '100 * their prices / their values by the rules.';
COMMENT ON COLUMN dashboard.variant_prices.last_game_day IS 'The game day of the latest sale, from 1.';
