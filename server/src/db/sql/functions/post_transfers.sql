-- Posts in the order given. It first locks all the purses by id, so that two postings cannot deadlock.
CREATE OR REPLACE FUNCTION post_transfers(moves json, at_tick bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  posted transfers[] := ARRAY(SELECT json_populate_recordset(NULL::transfers, moves));
  owner uuid;
BEGIN
  -- One at a time, since a plan for a list of unknown length reads every purse of a world with a few thousand.
  FOR owner IN SELECT DISTINCT unnest(ARRAY[from_zoo_id, to_zoo_id]) FROM unnest(posted) ORDER BY 1 LOOP
    CONTINUE WHEN owner IS NULL;
    PERFORM FROM purses WHERE zoo_id = owner FOR NO KEY UPDATE;
  END LOOP;

  INSERT INTO transfers (from_account, from_zoo_id, to_account, to_zoo_id, amount, reason, deal_id, escrow_id, tick)
  SELECT from_account, from_zoo_id, to_account, to_zoo_id, amount, reason, deal_id, escrow_id, at_tick
  FROM unnest(posted);
END $$;
