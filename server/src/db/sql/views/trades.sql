CREATE OR REPLACE VIEW dashboard.trades AS
SELECT d.id AS offer_id, h.animal_id, h.from_zoo_id AS seller_zoo_id, h.to_zoo_id AS buyer_zoo_id,
  CASE WHEN h.to_zoo_id = d.buyer_zoo_id THEN d.price ELSE 0 END AS price, CASE WHEN h.to_zoo_id = d.buyer_zoo_id THEN d.fee ELSE 0 END AS fee,
  d.settled_at AS traded_at, h.delivered_at, h.species, h.value, d.tick / {{TICKS_PER_DAY}} + 1 AS game_day,
  nullif(h.animal ->> 'name', '') AS animal_name, d.kind
FROM public.deals d
JOIN public.hand_overs h ON h.deal_id = d.id
WHERE d.buyer = 'zoo' AND d.seller = 'zoo';

COMMENT ON VIEW dashboard.trades IS 'One row for each animal that went from one zoo to another, so two for a swap. The seller received price - fee.';
COMMENT ON COLUMN dashboard.trades.offer_id IS 'The id of the deal. For an offer that was bought, it is the offer''s.';
COMMENT ON COLUMN dashboard.trades.animal_id IS 'The animal that changed hands.';
COMMENT ON COLUMN dashboard.trades.seller_zoo_id IS 'The zoo that sold it.';
COMMENT ON COLUMN dashboard.trades.buyer_zoo_id IS 'The zoo that bought it.';
COMMENT ON COLUMN dashboard.trades.price IS 'The coins that the buyer paid: 0 for a gift, or for the half of a swap that went the same way as the coins.';
COMMENT ON COLUMN dashboard.trades.fee IS 'The part of the price that left the world.';
COMMENT ON COLUMN dashboard.trades.traded_at IS 'When it was settled.';
COMMENT ON COLUMN dashboard.trades.delivered_at IS 'When the truck''s return was stored; null while it is on the road.';
COMMENT ON COLUMN dashboard.trades.species IS 'The id of the species.';
COMMENT ON COLUMN dashboard.trades.value IS 'What the rules said the animal was worth, by its rarity, health and age.';
COMMENT ON COLUMN dashboard.trades.game_day IS 'The game day, from 1, as players see it.';
COMMENT ON COLUMN dashboard.trades.animal_name IS 'The name under which it was sold.';
COMMENT ON COLUMN dashboard.trades.kind IS 'The kind of deal: offer, wanted, proposal or auction.';
