-- Whether a favour is within the giver's cap for life, the receiver's, and the two zoos' cap for a day.
CREATE OR REPLACE FUNCTION has_room_for_favour(favour jsonb, at_tick bigint) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
  giver uuid := favour ->> 'from_zoo_id';
  receiver uuid := favour ->> 'to_zoo_id';
  room bigint;
BEGIN
  -- Deals that favour one zoo take turns on its purse, so that each sees those before it.
  PERFORM FROM purses WHERE zoo_id IN (giver, receiver) ORDER BY zoo_id FOR NO KEY UPDATE;
  SELECT least(
    (favour ->> 'first_given')::integer + (SELECT visitors FROM zoos WHERE id = giver) - coalesce(sum(coins), 0),
    (favour ->> 'daily')::integer
      - coalesce(sum(coins) FILTER (WHERE to_zoo_id = receiver AND tick > at_tick - {{TICKS_PER_DAY}}), 0),
    (favour ->> 'first_received')::integer + (SELECT visitors FROM zoos WHERE id = receiver)
      - (SELECT coalesce(sum(coins), 0) FROM favours WHERE to_zoo_id = receiver)
  ) INTO room FROM favours WHERE from_zoo_id = giver;
  RETURN (favour ->> 'coins')::integer <= room;
END $$;
