-- Applies a deal of any kind, as market/deals/deal.ts gives it. The caller has locked the acting zoo. This locks the
-- thing claimed and then, by id, every purse that `moves` touches. That order is why mutual deals cannot deadlock.
-- Returns null, or else why it wrote nothing: 'stale' if the thing claimed has changed since its kind judged it.
CREATE OR REPLACE FUNCTION settle_deal(deal jsonb, moves json) RETURNS text LANGUAGE plpgsql
-- A connection keeps its plans. One made while a table was known to be tiny would go on reading all of it as it grows.
SET enable_seqscan = off
AS $$
DECLARE
  settled_id uuid := deal ->> 'id';
  claimed_id uuid := deal ->> 'escrow_id';
  at_tick bigint := (deal -> 'tick')::bigint;
  seller_id uuid := deal ->> 'seller_zoo_id';
  buyer_id uuid := deal ->> 'buyer_zoo_id';
  version xid := deal ->> 'version';
  favoured jsonb := deal -> 'favour';
  item jsonb;
  moved_id uuid;
  from_id uuid;
  to_id uuid;
BEGIN
  IF favoured IS NOT NULL THEN
    CASE deal ->> 'table'
      {{EACH_KIND WHEN 'KIND' THEN PERFORM FROM KIND WHERE id = claimed_id AND xmin = version FOR NO KEY UPDATE;}}
      ELSE PERFORM;
    END CASE;
    IF NOT FOUND THEN RETURN 'stale'; END IF;
    -- Animals before purses, as a zoo that hires a stud locks them.
    PERFORM FROM animals WHERE id IN (SELECT (moved ->> 'animal_id')::uuid FROM jsonb_array_elements(deal -> 'hand_overs') moved)
    FOR NO KEY UPDATE;
    IF NOT has_room_for_favour(favoured, at_tick) THEN RETURN 'favour_too_large'; END IF;
  END IF;
  IF claimed_id IS NOT NULL THEN
    CASE deal ->> 'table'
      {{EACH_KIND WHEN 'KIND' THEN
        UPDATE KIND SET status = deal ->> 'status', closed_tick = at_tick, closed_at = now()
        WHERE id = claimed_id AND xmin = version;}}
    END CASE;
    IF NOT FOUND THEN RETURN 'stale'; END IF;
  END IF;

  INSERT INTO deals (id, kind, escrow_id, seller, seller_zoo_id, buyer, buyer_zoo_id, price, fee, is_private, tick)
  VALUES (settled_id, deal ->> 'kind', claimed_id, deal ->> 'seller', seller_id, deal ->> 'buyer', buyer_id,
    (deal -> 'price')::integer, (deal -> 'fee')::integer, (deal -> 'is_private')::boolean, at_tick);
  IF favoured IS NOT NULL THEN
    INSERT INTO favours (deal_id, from_zoo_id, to_zoo_id, coins, tick)
    VALUES (settled_id, (favoured ->> 'from_zoo_id')::uuid, (favoured ->> 'to_zoo_id')::uuid,
      (favoured -> 'coins')::integer, at_tick);
  END IF;

  FOR place IN 0 .. jsonb_array_length(deal -> 'hand_overs') - 1 LOOP
    item := deal -> 'hand_overs' -> place;
    moved_id := item ->> 'animal_id';
    from_id := item ->> 'from_zoo_id';
    to_id := item ->> 'to_zoo_id';
    INSERT INTO hand_overs (deal_id, animal_id, from_zoo_id, to_zoo_id, destination, animal, species, value, tick, due_tick)
    VALUES (settled_id, moved_id, from_id, to_id, item -> 'destination', item -> 'animal', item ->> 'species',
      (item -> 'value')::integer, at_tick, (item -> 'due_tick')::bigint);
    -- It rides its new zoo's truck, or its old one's if it goes to a party that is no zoo.
    UPDATE animals SET zoo_id = coalesce(to_id, zoo_id), whereabouts = 'truck', escrow_id = NULL, deal_id = settled_id,
      is_for_trade = true, stud_fee = NULL
    WHERE id = moved_id AND zoo_id = coalesce(from_id, to_id) AND (whereabouts = 'zoo' OR escrow_id = claimed_id);
    IF NOT FOUND THEN
      RAISE EXCEPTION 'Animal % is neither with zoo % nor in this deal''s escrow', moved_id, from_id;
    END IF;
  END LOOP;

  FOR place IN 0 .. jsonb_array_length(deal -> 'letters') - 1 LOOP
    item := deal -> 'letters' -> place;
    INSERT INTO inbox (zoo_id, due_tick, message) VALUES ((item ->> 'zoo_id')::uuid, at_tick, item -> 'message');
  END LOOP;
  INSERT INTO map_changes (zoo_id) SELECT unnest(array_remove(ARRAY[seller_id, buyer_id], NULL));
  PERFORM post_transfers(moves, at_tick);
  RETURN NULL;
END $$;
