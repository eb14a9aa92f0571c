CREATE OR REPLACE VIEW dashboard.reserves AS
SELECT week, r.biome, r.goal, r.points, r.points >= r.goal AS is_full, coalesce(kept.animals, 0) + coalesce(late.animals, 0) AS animals,
  coalesce(kept.players, 0) + coalesce(late.players, 0) AS players, coalesce(kept.bots, 0) + coalesce(late.bots, 0) AS bots,
  coalesce(kept.points_from_bots, 0) + coalesce(late.points_from_bots, 0) AS points_from_bots,
  coalesce(kept.renown, 0) + coalesce(late.renown, 0) AS renown
FROM public.reserves r
LEFT JOIN totals.reserve_gifts_kept kept USING (week)
LEFT JOIN totals.reserve_gifts_unsummed late USING (week);

COMMENT ON VIEW dashboard.reserves IS 'One row a weekly reserve.';
COMMENT ON COLUMN dashboard.reserves.week IS 'The world''s real week, from 0.';
COMMENT ON COLUMN dashboard.reserves.biome IS 'The biome whose species it takes, numbered like the colours.';
COMMENT ON COLUMN dashboard.reserves.goal IS 'The points that it asks for.';
COMMENT ON COLUMN dashboard.reserves.points IS 'The points that it has. An animal that was kin to none there counts double.';
COMMENT ON COLUMN dashboard.reserves.is_full IS 'Whether it has reached its goal.';
COMMENT ON COLUMN dashboard.reserves.animals IS 'The animals sent to it, with any that are still on the road.';
COMMENT ON COLUMN dashboard.reserves.players IS 'The players who sent one, each of whom has its trophy.';
COMMENT ON COLUMN dashboard.reserves.bots IS 'The bots that sent one.';
COMMENT ON COLUMN dashboard.reserves.points_from_bots IS 'The part of its points that bots brought.';
COMMENT ON COLUMN dashboard.reserves.renown IS 'All the renown that it has granted.';
