CREATE OR REPLACE VIEW dashboard.census AS
SELECT type AS species, rarity,
  count(*) FILTER (WHERE whereabouts IN ('zoo', 'listed', 'truck')) AS living,
  count(*) FILTER (WHERE whereabouts = 'zoo') AS in_zoos,
  count(*) FILTER (WHERE whereabouts = 'listed') AS listed,
  count(*) FILTER (WHERE whereabouts = 'truck') AS on_trucks,
  count(*) FILTER (WHERE whereabouts IN ('zoo', 'listed', 'truck') AND zoo_id IN (SELECT zoo_id FROM public.bots)) AS with_bots,
  count(*) FILTER (WHERE whereabouts = 'dead') AS dead,
  count(*) FILTER (WHERE whereabouts = 'released') AS released,
  count(*) FILTER (WHERE whereabouts IN ('city', 'reserve')) AS delivered
FROM public.animals
GROUP BY type, rarity;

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
