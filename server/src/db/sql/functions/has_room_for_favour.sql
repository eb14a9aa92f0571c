-- Whether a favour is within what its receiver can still receive this week. The game has judged that already, but
-- without a lock. The giver's own cap needs none, since only its own commands, one at a time, add to what it gives.
CREATE OR REPLACE FUNCTION has_room_for_favour(favour jsonb, at_tick bigint) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
  giver uuid := favour ->> 'from_zoo_id';
  receiver uuid := favour ->> 'to_zoo_id';
BEGIN
  -- Deals that favour one zoo take turns on its purse, so that each sees those before it.
  PERFORM FROM purses WHERE zoo_id IN (giver, receiver) ORDER BY zoo_id FOR NO KEY UPDATE;
  RETURN (
    SELECT (favour ->> 'coins')::integer + coalesce(sum(coins), 0) <= (favour ->> 'weekly')::integer
    FROM favours WHERE to_zoo_id = receiver AND tick >= at_tick - at_tick % (favour ->> 'week_ticks')::bigint
  );
END $$;
