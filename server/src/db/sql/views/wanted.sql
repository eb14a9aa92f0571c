CREATE OR REPLACE VIEW dashboard.wanted AS
SELECT w.id AS wanted_id, w.buyer_zoo_id, w.species, w.color_id, w.least_rarity, w.price, w.status, d.id AS offer_id,
  w.posted_tick, w.closed_tick
FROM public.wanted w
LEFT JOIN public.deals d ON d.escrow_id = w.id;

COMMENT ON VIEW dashboard.wanted IS 'One row a wanted order. The price of an open one is in escrow; a filled one has a trade under offer_id.';
COMMENT ON COLUMN dashboard.wanted.wanted_id IS 'The order''s id.';
COMMENT ON COLUMN dashboard.wanted.buyer_zoo_id IS 'The zoo that posted it.';
COMMENT ON COLUMN dashboard.wanted.species IS 'The id of the species.';
COMMENT ON COLUMN dashboard.wanted.color_id IS 'The colour asked for; null for any.';
COMMENT ON COLUMN dashboard.wanted.least_rarity IS 'The lowest rarity that fills it.';
COMMENT ON COLUMN dashboard.wanted.price IS 'The coins that it pays.';
COMMENT ON COLUMN dashboard.wanted.status IS 'open, filled, cancelled or expired.';
COMMENT ON COLUMN dashboard.wanted.offer_id IS 'The trade that filled it.';
COMMENT ON COLUMN dashboard.wanted.posted_tick IS 'The world''s tick, in game minutes, at which it was posted.';
COMMENT ON COLUMN dashboard.wanted.closed_tick IS 'The tick at which it ended; null while it is open.';
