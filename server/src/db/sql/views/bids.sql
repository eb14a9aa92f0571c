CREATE OR REPLACE VIEW dashboard.bids AS
SELECT id AS bid_id, auction_id, zoo_id, coins, tick / {{TICKS_PER_DAY}} + 1 AS game_day, placed_at FROM public.bids;

COMMENT ON VIEW dashboard.bids IS 'One row a bid, whether or not it took the lead. Players never see each other''s.';
COMMENT ON COLUMN dashboard.bids.bid_id IS 'The bid''s id.';
COMMENT ON COLUMN dashboard.bids.auction_id IS 'The auction.';
COMMENT ON COLUMN dashboard.bids.zoo_id IS 'The bidder.';
COMMENT ON COLUMN dashboard.bids.coins IS 'The most that it would pay.';
COMMENT ON COLUMN dashboard.bids.game_day IS 'The game day, from 1, as players see it.';
COMMENT ON COLUMN dashboard.bids.placed_at IS 'When it was placed.';
