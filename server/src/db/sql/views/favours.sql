CREATE OR REPLACE VIEW dashboard.favours AS
SELECT deal_id AS offer_id, from_zoo_id, to_zoo_id, coins, tick / {{TICKS_PER_DAY}} + 1 AS game_day FROM public.favours;

COMMENT ON VIEW dashboard.favours IS 'One row for each trade in which a zoo on probation gave another player a price off the going one. Rows from before probation are off the animal''s value.';
COMMENT ON COLUMN dashboard.favours.offer_id IS 'The trade.';
COMMENT ON COLUMN dashboard.favours.from_zoo_id IS 'The zoo that paid too much, or asked too little.';
COMMENT ON COLUMN dashboard.favours.to_zoo_id IS 'The zoo that gained by it.';
COMMENT ON COLUMN dashboard.favours.coins IS 'By how much the price was off.';
COMMENT ON COLUMN dashboard.favours.game_day IS 'The game day, from 1, as players see it.';
