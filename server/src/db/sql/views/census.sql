CREATE OR REPLACE VIEW dashboard.census AS
SELECT species, rarity, sum(in_zoos + listed + on_trucks)::bigint AS living, sum(in_zoos)::bigint AS in_zoos,
  sum(listed)::bigint AS listed, sum(on_trucks)::bigint AS on_trucks, sum(with_bots)::bigint AS with_bots,
  sum(dead)::bigint AS dead, sum(released)::bigint AS released, sum(delivered)::bigint AS delivered
FROM totals.fates
GROUP BY species, rarity;

COMMENT ON VIEW dashboard.census IS 'One row for each species and rarity that ever lived. Eggs count as animals.';
COMMENT ON COLUMN dashboard.census.species IS 'The id of the species.';
COMMENT ON COLUMN dashboard.census.rarity IS 'From 1, common, to 5, legendary.';
COMMENT ON COLUMN dashboard.census.living IS 'in_zoos + listed + on_trucks.';
COMMENT ON COLUMN dashboard.census.in_zoos IS 'Anywhere on a zoo''s grounds.';
COMMENT ON COLUMN dashboard.census.listed IS 'In escrow under an offer.';
COMMENT ON COLUMN dashboard.census.on_trucks IS 'On their way to a buyer, a city or a reserve.';
COMMENT ON COLUMN dashboard.census.with_bots IS 'Those of the living that bots own.';
COMMENT ON COLUMN dashboard.census.dead IS 'All that have died.';
COMMENT ON COLUMN dashboard.census.released IS 'All that were released, by their owner or by the deletion of their zoo.';
COMMENT ON COLUMN dashboard.census.delivered IS 'All that went to live in a city or a reserve.';
