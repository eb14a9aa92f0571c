-- Most commits are one call of store_zoo(). A statement costs more in its round trip and its planning than in its work.

-- Posts in the order given. It locks all the purses in one statement by id, which is why mutual purchases cannot deadlock.
CREATE FUNCTION post_transfers(moves json, at_tick bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  posted transfers[] := ARRAY(SELECT json_populate_recordset(NULL::transfers, moves));
BEGIN
  PERFORM FROM purses
  WHERE zoo_id = ANY (ARRAY(SELECT unnest(ARRAY[from_zoo_id, to_zoo_id]) FROM unnest(posted)))
  ORDER BY zoo_id FOR NO KEY UPDATE;

  INSERT INTO transfers (from_account, from_zoo_id, to_account, to_zoo_id, amount, reason, offer_id, wanted_id, tick)
  SELECT from_account, from_zoo_id, to_account, to_zoo_id, amount, reason, offer_id, wanted_id, at_tick
  FROM unnest(posted);
END $$;
--> statement-breakpoint
-- Writes nothing, and returns false, if the zoo was opened again since lease_epoch.
CREATE FUNCTION store_zoo(
  zoo uuid, lease_epoch bigint, new_snapshot json, figures json, at_tick bigint,
  moves json, letters bigint[], outcome json, is_news boolean
) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
  claimed integer;
BEGIN
  UPDATE zoos SET snapshot = new_snapshot, snapshot_version = f."snapshotVersion", wake_tick = f."wakeTick",
    attractiveness = f.attractiveness, reproduction = f.reproduction, plot_level = f."plotLevel",
    variants = f.variants, births = f.births, visitors = f.visitors
  FROM json_to_record(figures) AS f (
    "snapshotVersion" integer, "wakeTick" bigint, attractiveness integer, reproduction integer, "plotLevel" integer,
    variants integer, births integer, visitors bigint
  )
  WHERE id = zoo AND epoch = lease_epoch;
  IF NOT FOUND THEN
    RETURN false;
  END IF;

  IF cardinality(letters) > 0 THEN
    DELETE FROM inbox WHERE id = ANY (letters);
    GET DIAGNOSTICS claimed = ROW_COUNT;
    IF claimed <> cardinality(letters) THEN
      RAISE EXCEPTION 'A letter was claimed twice';
    END IF;
  END IF;
  IF moves IS NOT NULL THEN
    PERFORM post_transfers(moves, at_tick);
  END IF;
  IF outcome IS NOT NULL THEN
    INSERT INTO command_outcomes (zoo_id, command_id, fingerprint, reply)
    VALUES (zoo, (outcome ->> 'commandId')::uuid, outcome ->> 'fingerprint', outcome -> 'reply');
  END IF;
  IF is_news THEN
    INSERT INTO map_changes (zoo_id) VALUES (zoo);
  END IF;
  RETURN true;
END $$;
