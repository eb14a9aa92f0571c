CREATE OR REPLACE VIEW dashboard.variant_prices AS
WITH sold AS (
  SELECT h.species, a.color_id, a.rarity, count(*) AS sales,
    percentile_cont(0.5) WITHIN GROUP (ORDER BY d.price) AS median_price, min(d.price) AS lowest_price, max(d.price) AS highest_price,
    round(100.0 * sum(d.price) / nullif(sum(h.value), 0), 1) AS price_index, max(d.tick) / {{TICKS_PER_DAY}} + 1 AS last_game_day
  FROM public.deals d JOIN public.hand_overs h ON h.deal_id = d.id JOIN public.animals a ON a.id = h.animal_id
  WHERE NOT d.is_private
  GROUP BY 1, 2, 3
),
alive AS (
  SELECT type AS species, color_id, count(*) AS alive FROM public.animals WHERE ended_tick IS NULL GROUP BY 1, 2
)
SELECT species, color_id, rarity, coalesce(alive, 0) AS alive, sales, median_price, lowest_price, highest_price, price_index, last_game_day
FROM sold LEFT JOIN alive USING (species, color_id);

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
