-- Where the animals of each species and rarity are, or how they left the world.
SELECT type AS species, rarity,
  count(*) FILTER (WHERE whereabouts = 'zoo') AS in_zoos,
  count(*) FILTER (WHERE whereabouts = 'listed') AS listed,
  count(*) FILTER (WHERE whereabouts = 'truck') AS on_trucks,
  count(*) FILTER (WHERE whereabouts IN ('zoo', 'listed', 'truck') AND zoo_id IN (SELECT zoo_id FROM public.bots)) AS with_bots,
  count(*) FILTER (WHERE whereabouts = 'dead') AS dead,
  count(*) FILTER (WHERE whereabouts = 'released') AS released,
  count(*) FILTER (WHERE whereabouts IN ('city', 'reserve')) AS delivered
FROM history.animals
GROUP BY species, rarity
