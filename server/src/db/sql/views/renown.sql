CREATE OR REPLACE VIEW dashboard.renown AS
WITH clock AS (SELECT max(stored_tick) AS tick FROM public.zoos),
delivered AS (
  SELECT zoo_id, sum(contracts)::bigint AS contracts, sum(returns)::bigint AS returns FROM totals.zoo_deliveries GROUP BY zoo_id
)
SELECT z.id AS zoo_id, z.is_bot, z.renown, width_bucket(z.renown, ARRAY[{{RANKS}}]) AS rank,
  CASE WHEN z.renown_week = clock.tick / {{TICKS_PER_REAL_WEEK}} THEN z.week_renown ELSE 0 END AS this_week,
  coalesce(contracts, 0) AS contracts, coalesce(returns, 0) AS returns, z.seen_tick <= clock.tick - {{IDLE_TICKS}} AS is_idle
FROM public.zoos z CROSS JOIN clock LEFT JOIN delivered ON delivered.zoo_id = z.id
WHERE z.status <> 'deleted';

COMMENT ON VIEW dashboard.renown IS 'One row for each zoo that is not deleted: its renown, as of its last commit.';
COMMENT ON COLUMN dashboard.renown.zoo_id IS 'The zoo''s id.';
COMMENT ON COLUMN dashboard.renown.is_bot IS 'Whether a bot plays it.';
COMMENT ON COLUMN dashboard.renown.renown IS 'All that it has.';
COMMENT ON COLUMN dashboard.renown.rank IS 'The rank that this gives, from 1.';
COMMENT ON COLUMN dashboard.renown.this_week IS 'What it has earned in the world''s present week of 420 game days.';
COMMENT ON COLUMN dashboard.renown.contracts IS 'The contracts that it has filled.';
COMMENT ON COLUMN dashboard.renown.returns IS 'The animals that it has sent to reserves.';
COMMENT ON COLUMN dashboard.renown.is_idle IS 'Whether its owner has been away for so long that it has left the rankings.';
