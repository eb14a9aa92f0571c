-- Posts in the order given. It locks all the purses in one statement by id, so that two postings cannot deadlock.
CREATE OR REPLACE FUNCTION post_transfers(moves json, at_tick bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  posted transfers[] := ARRAY(SELECT json_populate_recordset(NULL::transfers, moves));
BEGIN
  PERFORM FROM purses
  WHERE zoo_id = ANY (ARRAY(SELECT unnest(ARRAY[from_zoo_id, to_zoo_id]) FROM unnest(posted)))
  ORDER BY zoo_id FOR NO KEY UPDATE;

  INSERT INTO transfers (from_account, from_zoo_id, to_account, to_zoo_id, amount, reason, deal_id, escrow_id, tick)
  SELECT from_account, from_zoo_id, to_account, to_zoo_id, amount, reason, deal_id, escrow_id, at_tick
  FROM unnest(posted);
END $$;
