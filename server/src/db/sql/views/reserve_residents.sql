CREATE OR REPLACE VIEW dashboard.reserve_residents AS
SELECT s.animal_id, s.week, a.type AS species, s.zoo_id AS sender_zoo_id, a.birth_zoo_id AS breeder_zoo_id, s.points,
  s.renown, s.arrival_tick / {{TICKS_PER_DAY}} + 1 AS game_day
FROM public.reserve_residents s
JOIN public.animals a ON a.id = s.animal_id;

COMMENT ON VIEW dashboard.reserve_residents IS 'One row an animal that was sent to a reserve.';
COMMENT ON COLUMN dashboard.reserve_residents.animal_id IS 'The animal''s id.';
COMMENT ON COLUMN dashboard.reserve_residents.week IS 'The week of its reserve.';
COMMENT ON COLUMN dashboard.reserve_residents.species IS 'The id of the species.';
COMMENT ON COLUMN dashboard.reserve_residents.sender_zoo_id IS 'The zoo that sent it.';
COMMENT ON COLUMN dashboard.reserve_residents.breeder_zoo_id IS 'The zoo in which it began.';
COMMENT ON COLUMN dashboard.reserve_residents.points IS 'What it added to the reserve.';
COMMENT ON COLUMN dashboard.reserve_residents.renown IS 'What it earned the zoo that sent it.';
COMMENT ON COLUMN dashboard.reserve_residents.game_day IS 'The game day of its arrival, from 1, as players see it.';
