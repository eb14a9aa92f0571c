CREATE OR REPLACE VIEW dashboard.contracts AS
SELECT c.id AS contract_id, c.zoo_id, c.kind, c.species, c.color_id, c.least_rarity, c.city, c.coins, c.renown,
  CASE WHEN d.id IS NOT NULL THEN 'filled'
    WHEN c.expires_tick <= (SELECT max(stored_tick) FROM public.zoos) THEN 'expired'
    ELSE 'open' END AS status,
  c.offered_tick / {{TICKS_PER_DAY}} + 1 AS game_day, d.tick / {{TICKS_PER_DAY}} + 1 AS filled_game_day,
  round((d.tick - c.offered_tick)::numeric / {{TICKS_PER_HOUR}}, 1) AS hours_to_fill,
  h.animal_id, a.birth_zoo_id AS breeder_zoo_id
FROM public.contracts c
LEFT JOIN public.deals d ON d.id = c.id
LEFT JOIN public.hand_overs h ON h.deal_id = d.id
LEFT JOIN public.animals a ON a.id = h.animal_id;

COMMENT ON VIEW dashboard.contracts IS 'One row for each contract that a zoo was offered.';
COMMENT ON COLUMN dashboard.contracts.contract_id IS 'Its id, which is also that of the deal that filled it.';
COMMENT ON COLUMN dashboard.contracts.zoo_id IS 'The zoo that was asked.';
COMMENT ON COLUMN dashboard.contracts.kind IS 'species, variant or breeding.';
COMMENT ON COLUMN dashboard.contracts.species IS 'The id of the species.';
COMMENT ON COLUMN dashboard.contracts.color_id IS 'The colour that it asks for; null if any will do.';
COMMENT ON COLUMN dashboard.contracts.least_rarity IS 'The fewest stars that will do.';
COMMENT ON COLUMN dashboard.contracts.city IS 'The name of the city.';
COMMENT ON COLUMN dashboard.contracts.coins IS 'What it pays, without the breeder''s share.';
COMMENT ON COLUMN dashboard.contracts.renown IS 'The renown that it gives.';
COMMENT ON COLUMN dashboard.contracts.status IS 'open, filled or expired.';
COMMENT ON COLUMN dashboard.contracts.game_day IS 'The game day on which it was offered, from 1.';
COMMENT ON COLUMN dashboard.contracts.filled_game_day IS 'The game day on which it was filled, if it was.';
COMMENT ON COLUMN dashboard.contracts.hours_to_fill IS 'Game hours from its offer to its filling.';
COMMENT ON COLUMN dashboard.contracts.animal_id IS 'The animal that filled it.';
COMMENT ON COLUMN dashboard.contracts.breeder_zoo_id IS 'The zoo in which that animal began.';
