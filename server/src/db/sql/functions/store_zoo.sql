-- Stores a zoo with all that its snapshot depends on. Most commits are this one statement, since a round trip costs more
-- than its work. Returns null, or else why it wrote nothing: 'fenced' if the zoo was opened again since lease_epoch,
-- 'id_reused' for a command seen before, or what settle_deal says. It takes either a checkpoint or a patch.
CREATE OR REPLACE FUNCTION store_zoo(
  zoo uuid, lease_epoch bigint, new_checkpoint json, new_patch json, figures json, at_tick bigint,
  moves json, letter_ids bigint[], new_notices json, new_names json,
  receipt json, deal jsonb, changes_map boolean
) RETURNS text LANGUAGE plpgsql
-- A connection keeps its plans. One made while a table was known to be tiny would go on reading all of it as it grows.
SET enable_seqscan = off
AS $$
DECLARE
  refusal text;
  claimed integer;
  old_patches integer;
BEGIN
  SELECT patches INTO old_patches FROM zoos WHERE id = zoo AND epoch = lease_epoch FOR NO KEY UPDATE;
  IF NOT FOUND THEN RETURN 'fenced'; END IF;
  IF receipt IS NOT NULL THEN
    PERFORM FROM command_outcomes WHERE zoo_id = zoo AND command_id = (receipt ->> 'commandId')::uuid;
    IF FOUND THEN RETURN 'id_reused'; END IF;
  END IF;
  IF new_names IS NOT NULL THEN
    -- Animals before purses, as a zoo that hires a stud locks them.
    PERFORM FROM animals WHERE id IN (SELECT animal_id FROM json_to_recordset(new_names) AS given (animal_id uuid)) AND zoo_id = zoo
    FOR NO KEY UPDATE;
  END IF;
  IF deal IS NOT NULL THEN
    refusal := settle_deal(deal, moves);
    IF refusal IS NOT NULL THEN RETURN refusal; END IF;
  ELSIF moves IS NOT NULL THEN
    PERFORM post_transfers(moves, at_tick);
  END IF;

  IF new_patch IS NOT NULL THEN
    INSERT INTO overlay_patches (zoo_id, number, patch) VALUES (zoo, (figures ->> 'patches')::integer, new_patch);
  ELSIF old_patches > 0 THEN
    DELETE FROM overlay_patches WHERE zoo_id = zoo;
  END IF;
  UPDATE zoos SET snapshot = coalesce(new_checkpoint, snapshot), patches = f.patches,
    snapshot_version = f."snapshotVersion", wake_tick = f."wakeTick",
    attractiveness = f.attractiveness, reproduction = f.reproduction, plot_level = f."plotLevel",
    variants = f.variants, births = f.births, renown = f.renown, week_renown = f."weekRenown",
    renown_week = f."renownWeek", seen_tick = f."seenTick", stored_tick = f."storedTick"
  FROM json_to_record(figures) AS f (
    patches integer, "snapshotVersion" integer, "wakeTick" bigint, attractiveness integer, reproduction integer, "plotLevel" integer,
    variants integer, births integer, renown integer, "weekRenown" integer, "renownWeek" integer,
    "seenTick" bigint, "storedTick" bigint
  )
  WHERE id = zoo;
  IF cardinality(letter_ids) > 0 THEN
    DELETE FROM inbox WHERE id = ANY (letter_ids);
    GET DIAGNOSTICS claimed = ROW_COUNT;
    IF claimed <> cardinality(letter_ids) THEN
      RAISE EXCEPTION 'A letter was claimed twice';
    END IF;
  END IF;
  IF new_notices IS NOT NULL THEN
    INSERT INTO notices (zoo_id, tick, event, is_read)
    SELECT zoo, (notice ->> 'tick')::bigint, (notice -> 'event')::jsonb, (notice ->> 'isRead')::boolean
    FROM json_array_elements(new_notices) WITH ORDINALITY AS given (notice, place)
    ORDER BY place;
  END IF;
  IF new_names IS NOT NULL THEN
    UPDATE animals SET name = given.name FROM json_to_recordset(new_names) AS given (animal_id uuid, name text)
    WHERE id = given.animal_id AND zoo_id = zoo;
  END IF;
  IF receipt IS NOT NULL THEN
    INSERT INTO command_outcomes (zoo_id, command_id, fingerprint, reply)
    VALUES (zoo, (receipt ->> 'commandId')::uuid, receipt ->> 'fingerprint', receipt -> 'reply');
  END IF;
  IF changes_map THEN
    INSERT INTO map_changes (zoo_id) VALUES (zoo);
  END IF;
  RETURN NULL;
END $$;
