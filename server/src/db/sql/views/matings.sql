CREATE OR REPLACE VIEW dashboard.matings AS
SELECT m.baby_id, m.zoo_id, m.stud_id, m.stud_zoo_id, d.price, d.fee, m.tick / {{TICKS_PER_DAY}} + 1 AS game_day, d.settled_at AS born_at
FROM public.matings m JOIN public.deals d ON d.id = m.baby_id;

COMMENT ON VIEW dashboard.matings IS 'One row for each birth by another zoo''s stud. Its owner received price - fee.';
COMMENT ON COLUMN dashboard.matings.baby_id IS 'The baby, and the id of the deal.';
COMMENT ON COLUMN dashboard.matings.zoo_id IS 'The zoo that hired the stud, and has the baby.';
COMMENT ON COLUMN dashboard.matings.stud_id IS 'The stud.';
COMMENT ON COLUMN dashboard.matings.stud_zoo_id IS 'Its owner.';
COMMENT ON COLUMN dashboard.matings.price IS 'The stud''s fee.';
COMMENT ON COLUMN dashboard.matings.fee IS 'The part of that which left the world.';
COMMENT ON COLUMN dashboard.matings.game_day IS 'The game day, from 1, as players see it.';
COMMENT ON COLUMN dashboard.matings.born_at IS 'When it was settled.';
