CREATE OR REPLACE VIEW dashboard.auctions AS
SELECT a.id AS auction_id, a.seller_zoo_id, (e.animal ->> 'id')::uuid AS animal_id, a.species, a.opening_price, a.price, a.leader_zoo_id,
  a.status, a.started_tick / {{TICKS_PER_DAY}} + 1 AS game_day, a.started_at, a.closed_at
FROM public.auctions a JOIN public.escrows e USING (id);

COMMENT ON VIEW dashboard.auctions IS 'One row an auction. The whole price of one of the conservation society''s leaves the world.';
COMMENT ON COLUMN dashboard.auctions.auction_id IS 'The auction''s id, and its deal''s.';
COMMENT ON COLUMN dashboard.auctions.seller_zoo_id IS 'The zoo that started it; null for the conservation society.';
COMMENT ON COLUMN dashboard.auctions.animal_id IS 'The animal. The society''s is in dashboard.animals only once it is sold.';
COMMENT ON COLUMN dashboard.auctions.species IS 'The id of its species.';
COMMENT ON COLUMN dashboard.auctions.opening_price IS 'The least that a first bid could be.';
COMMENT ON COLUMN dashboard.auctions.price IS 'What its leader paid, or would pay if it ended now.';
COMMENT ON COLUMN dashboard.auctions.leader_zoo_id IS 'The zoo that leads, or that won.';
COMMENT ON COLUMN dashboard.auctions.status IS 'open, sold, cancelled or expired.';
COMMENT ON COLUMN dashboard.auctions.game_day IS 'The game day, from 1, as players see it.';
COMMENT ON COLUMN dashboard.auctions.started_at IS 'When it started.';
COMMENT ON COLUMN dashboard.auctions.closed_at IS 'When it ended; null while it is open.';
