CREATE OR REPLACE VIEW dashboard.zoos AS
SELECT z.id AS zoo_id, z.name, z.is_bot, p.coins, z.attractiveness, z.reproduction, z.plot_level, z.created_at,
  z.status = 'retired' AS is_retired, b.personality,
  a.banned_at IS NOT NULL AS is_banned, a.password_hash IS NOT NULL AS is_secured,
  '#' || upper(right(z.id::text, 4)) AS code,
  z.name || ' #' || upper(right(z.id::text, 4)) AS label,
  round(greatest(0, least((SELECT origin_tick FROM public.world), z.seen_tick + {{LONGEST_ABSENCE}}) - z.stored_tick)::numeric
    / {{TICKS_PER_HOUR}}, 1) AS hours_behind
FROM public.zoos z
JOIN public.purses p ON p.zoo_id = z.id
JOIN public.accounts a ON a.id = z.owner_id
LEFT JOIN public.bots b ON b.zoo_id = z.id
WHERE z.status <> 'deleted';

COMMENT ON VIEW dashboard.zoos IS 'One row for each zoo that is not deleted. Its figures are as of its last commit.';
COMMENT ON COLUMN dashboard.zoos.zoo_id IS 'The zoo''s id.';
COMMENT ON COLUMN dashboard.zoos.name IS 'As its owner wrote it.';
COMMENT ON COLUMN dashboard.zoos.is_bot IS 'Whether a bot plays it.';
COMMENT ON COLUMN dashboard.zoos.coins IS 'Its purse, which is the sum of its ledger entries. It lacks the takings and costs of hours_behind.';
COMMENT ON COLUMN dashboard.zoos.attractiveness IS 'Its attractiveness score, as on the map.';
COMMENT ON COLUMN dashboard.zoos.reproduction IS 'Its reproduction score, as on the map.';
COMMENT ON COLUMN dashboard.zoos.plot_level IS 'The level of its plot.';
COMMENT ON COLUMN dashboard.zoos.created_at IS 'When it was founded.';
COMMENT ON COLUMN dashboard.zoos.is_retired IS 'Whether it is a bot that is off the map.';
COMMENT ON COLUMN dashboard.zoos.personality IS 'A bot''s strategy; null for a player.';
COMMENT ON COLUMN dashboard.zoos.is_banned IS 'Whether an admin has banned its owner.';
COMMENT ON COLUMN dashboard.zoos.is_secured IS 'Whether its owner has set a password.';
COMMENT ON COLUMN dashboard.zoos.code IS 'As players see it. It tells zoos of one name apart.';
COMMENT ON COLUMN dashboard.zoos.label IS 'Its name and its code.';
COMMENT ON COLUMN dashboard.zoos.hours_behind IS 'Game hours since it was last stored, whose takings and costs its player sees already. Hours at rest do not count.';
