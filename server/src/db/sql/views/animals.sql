CREATE OR REPLACE VIEW dashboard.animals AS
SELECT id AS animal_id, zoo_id, type, rarity, color_id, whereabouts, born_at, death_cause, ended_at,
  parent_a_id, parent_b_id, birth_zoo_id, name
FROM public.animals;

COMMENT ON VIEW dashboard.animals IS 'One row for each animal that ever was. zoo_id is its owner, or its last one.';
COMMENT ON COLUMN dashboard.animals.animal_id IS 'The animal''s id.';
COMMENT ON COLUMN dashboard.animals.zoo_id IS 'Its owner, or its last one.';
COMMENT ON COLUMN dashboard.animals.type IS 'The id of its species.';
COMMENT ON COLUMN dashboard.animals.rarity IS 'From 1, common, to 5, legendary.';
COMMENT ON COLUMN dashboard.animals.color_id IS 'Its colour, from 0 to 14.';
COMMENT ON COLUMN dashboard.animals.whereabouts IS 'zoo, listed, truck, dead, released, city or reserve.';
COMMENT ON COLUMN dashboard.animals.born_at IS 'When its birth was stored.';
COMMENT ON COLUMN dashboard.animals.death_cause IS 'Why it died; null unless it did.';
COMMENT ON COLUMN dashboard.animals.ended_at IS 'When its death, its release or its arrival in a city or a reserve was stored.';
COMMENT ON COLUMN dashboard.animals.parent_a_id IS 'One parent; null unless it was bred.';
COMMENT ON COLUMN dashboard.animals.parent_b_id IS 'The other parent.';
COMMENT ON COLUMN dashboard.animals.birth_zoo_id IS 'The zoo in which it began.';
COMMENT ON COLUMN dashboard.animals.name IS 'Its present name, or its last one. Null if its zoo was deleted, or no record has it.';
