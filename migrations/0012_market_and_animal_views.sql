CREATE OR REPLACE VIEW dashboard.trades AS
SELECT t.offer_id, o.animal_id, o.seller_zoo_id, t.buyer_zoo_id, o.price, t.fee, t.traded_at, t.delivered_at,
  o.species, o.value, o.closed_tick / 1440 + 1 AS game_day
FROM public.trades t
JOIN public.offers o ON o.id = t.offer_id;
COMMENT ON COLUMN dashboard.trades.offer_id IS 'The offer that was sold. Filling a wanted order makes one too.';
COMMENT ON COLUMN dashboard.trades.animal_id IS 'The animal that changed hands.';
COMMENT ON COLUMN dashboard.trades.seller_zoo_id IS 'The zoo that sold it.';
COMMENT ON COLUMN dashboard.trades.buyer_zoo_id IS 'The zoo that bought it.';
COMMENT ON COLUMN dashboard.trades.price IS 'The coins that the buyer paid.';
COMMENT ON COLUMN dashboard.trades.fee IS 'The part of the price that left the world.';
COMMENT ON COLUMN dashboard.trades.traded_at IS 'When it was settled.';
COMMENT ON COLUMN dashboard.trades.delivered_at IS 'When the truck''s return was stored; null while it is on the road.';
COMMENT ON COLUMN dashboard.trades.species IS 'The id of the species.';
COMMENT ON COLUMN dashboard.trades.value IS 'What the rules said the animal was worth, by its rarity, health and age.';
COMMENT ON COLUMN dashboard.trades.game_day IS 'The game day, from 1, as players see it.';
--> statement-breakpoint
-- The rules' values never change, so a day on which rarer animals are sold does not look like inflation.
CREATE VIEW dashboard.price_index AS
SELECT game_day, count(*) AS trades, sum(price) AS turnover, sum(fee) AS fees, sum(value) AS value,
  round(100.0 * sum(price) / nullif(sum(value), 0), 1) AS price_index
FROM dashboard.trades
GROUP BY game_day;
COMMENT ON VIEW dashboard.price_index IS 'One row for each game day with a sale: what was paid, against what the animals were worth.';
COMMENT ON COLUMN dashboard.price_index.game_day IS 'The game day, from 1, as players see it.';
COMMENT ON COLUMN dashboard.price_index.trades IS 'How many animals were sold.';
COMMENT ON COLUMN dashboard.price_index.turnover IS 'The sum of their prices.';
COMMENT ON COLUMN dashboard.price_index.fees IS 'The sum of their fees.';
COMMENT ON COLUMN dashboard.price_index.value IS 'The sum of their values by the rules.';
COMMENT ON COLUMN dashboard.price_index.price_index IS '100 * turnover / value. At 100, animals sell at their value.';
--> statement-breakpoint
CREATE VIEW dashboard.market_depth AS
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
COMMENT ON COLUMN dashboard.market_depth.offers IS 'Open offers: on show, queued or reserved.';
COMMENT ON COLUMN dashboard.market_depth.reserved IS 'Those of them that only one zoo can buy.';
COMMENT ON COLUMN dashboard.market_depth.lowest_ask IS 'The lowest price of those that are not reserved.';
COMMENT ON COLUMN dashboard.market_depth.median_ask IS 'The median price of those that are not reserved.';
COMMENT ON COLUMN dashboard.market_depth.coins_asked IS 'The sum of the prices of all open offers.';
COMMENT ON COLUMN dashboard.market_depth.wanted_orders IS 'Open wanted orders.';
COMMENT ON COLUMN dashboard.market_depth.highest_bid IS 'The highest price among them.';
COMMENT ON COLUMN dashboard.market_depth.coins_bid IS 'The sum of their prices, which is in escrow.';
--> statement-breakpoint
CREATE VIEW dashboard.time_to_sell AS
SELECT species, count(*) AS listed,
  count(*) FILTER (WHERE status = 'sold') AS sold,
  count(*) FILTER (WHERE status = 'cancelled') AS withdrawn,
  count(*) FILTER (WHERE status = 'expired') AS expired,
  count(*) FILTER (WHERE status = 'open') AS still_open,
  round(percentile_disc(0.5) WITHIN GROUP (ORDER BY ticks_to_sell) / 60.0, 1) AS median_hours,
  round(percentile_disc(0.9) WITHIN GROUP (ORDER BY ticks_to_sell) / 60.0, 1) AS p90_hours
FROM (
  SELECT species, status, CASE WHEN status = 'sold' THEN closed_tick - listed_tick END AS ticks_to_sell
  FROM public.offers o
  WHERE NOT EXISTS (SELECT FROM public.wanted w WHERE w.offer_id = o.id)
) listings
GROUP BY species;
COMMENT ON VIEW dashboard.time_to_sell IS 'One row for each species ever listed: how its offers ended, and how soon. Filled wanted orders are left out.';
COMMENT ON COLUMN dashboard.time_to_sell.species IS 'The id of the species.';
COMMENT ON COLUMN dashboard.time_to_sell.listed IS 'Offers made.';
COMMENT ON COLUMN dashboard.time_to_sell.sold IS 'Those that were bought.';
COMMENT ON COLUMN dashboard.time_to_sell.withdrawn IS 'Those that their seller took back, or that ended with their zoo.';
COMMENT ON COLUMN dashboard.time_to_sell.expired IS 'Those that ran out of time.';
COMMENT ON COLUMN dashboard.time_to_sell.still_open IS 'Those that are open now.';
COMMENT ON COLUMN dashboard.time_to_sell.median_hours IS 'Game hours from listing within which half of the sales were made, time in the queue included.';
COMMENT ON COLUMN dashboard.time_to_sell.p90_hours IS 'The same for nine sales in ten.';
--> statement-breakpoint
CREATE VIEW dashboard.census AS
SELECT type AS species, rarity,
  count(*) FILTER (WHERE whereabouts IN ('zoo', 'listed', 'truck')) AS living,
  count(*) FILTER (WHERE whereabouts = 'zoo') AS in_zoos,
  count(*) FILTER (WHERE whereabouts = 'listed') AS listed,
  count(*) FILTER (WHERE whereabouts = 'truck') AS on_trucks,
  count(*) FILTER (WHERE whereabouts IN ('zoo', 'listed', 'truck') AND zoo_id IN (SELECT zoo_id FROM public.bots)) AS with_bots,
  count(*) FILTER (WHERE whereabouts = 'dead') AS dead,
  count(*) FILTER (WHERE whereabouts = 'released') AS released
FROM public.animals
GROUP BY type, rarity;
COMMENT ON VIEW dashboard.census IS 'One row for each species and rarity that ever lived. Eggs count as animals.';
COMMENT ON COLUMN dashboard.census.species IS 'The id of the species.';
COMMENT ON COLUMN dashboard.census.rarity IS 'From 1, common, to 5, legendary.';
COMMENT ON COLUMN dashboard.census.living IS 'in_zoos + listed + on_trucks.';
COMMENT ON COLUMN dashboard.census.in_zoos IS 'Anywhere on a zoo''s grounds.';
COMMENT ON COLUMN dashboard.census.listed IS 'In escrow under an offer.';
COMMENT ON COLUMN dashboard.census.on_trucks IS 'Sold, and not yet delivered.';
COMMENT ON COLUMN dashboard.census.with_bots IS 'Those of the living that bots own.';
COMMENT ON COLUMN dashboard.census.dead IS 'All that have died.';
COMMENT ON COLUMN dashboard.census.released IS 'All that were released, by their owner or by the deletion of their zoo.';
--> statement-breakpoint
CREATE VIEW dashboard.population AS
WITH born AS (
  SELECT born_tick / 1440 + 1 AS game_day, count(*) AS births FROM public.animals GROUP BY 1
),
ended AS (
  SELECT ended_tick / 1440 + 1 AS game_day, count(death_cause) AS deaths, count(*) - count(death_cause) AS releases
  FROM public.animals
  WHERE ended_tick IS NOT NULL
  GROUP BY 1
),
days AS (
  SELECT game_day, coalesce(births, 0) AS births, coalesce(deaths, 0) AS deaths, coalesce(releases, 0) AS releases
  FROM born FULL JOIN ended USING (game_day)
)
SELECT game_day, births, deaths, releases, (sum(births - deaths - releases) OVER (ORDER BY game_day))::bigint AS living
FROM days;
COMMENT ON VIEW dashboard.population IS 'One row for each game day with a birth, a death or a release.';
COMMENT ON COLUMN dashboard.population.game_day IS 'The game day, from 1, as players see it.';
COMMENT ON COLUMN dashboard.population.births IS 'New animals: bred, bought as eggs, or given to a new zoo.';
COMMENT ON COLUMN dashboard.population.deaths IS 'Animals that died.';
COMMENT ON COLUMN dashboard.population.releases IS 'Animals that were released.';
COMMENT ON COLUMN dashboard.population.living IS 'Animals in the world at the end of the day.';
--> statement-breakpoint
CREATE VIEW dashboard.deaths_by_cause AS
SELECT ended_tick / 1440 + 1 AS game_day, death_cause AS cause, count(*) AS deaths,
  count(*) FILTER (WHERE zoo_id IN (SELECT zoo_id FROM public.bots)) AS with_bots
FROM public.animals
WHERE whereabouts = 'dead'
GROUP BY 1, 2;
COMMENT ON VIEW dashboard.deaths_by_cause IS 'One row for each game day and each cause of which an animal died on it.';
COMMENT ON COLUMN dashboard.deaths_by_cause.game_day IS 'The game day, from 1, as players see it.';
COMMENT ON COLUMN dashboard.deaths_by_cause.cause IS 'hunger, cold, heat, habitat, solitude, illness or old_age.';
COMMENT ON COLUMN dashboard.deaths_by_cause.deaths IS 'How many died.';
COMMENT ON COLUMN dashboard.deaths_by_cause.with_bots IS 'Those of them that bots owned.';
