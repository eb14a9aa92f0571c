-- Applies a deal of any kind, as market/deals/deal.ts gives it. The caller has locked the acting zoo. This locks the
-- thing claimed and then, by id, every purse that `moves` touches. That order is why mutual deals cannot deadlock.
-- Returns null, or else why it wrote nothing: 'stale' if the thing claimed has changed since its kind judged it.
CREATE OR REPLACE FUNCTION settle_deal(deal jsonb, moves json) RETURNS text LANGUAGE plpgsql
-- A connection keeps its plans. One made while a table was known to be tiny would go on reading all of it as it grows.
SET enable_seqscan = off
AS $$
DECLARE
  settled deals := jsonb_populate_record(NULL::deals, deal -> 'row');
  claim jsonb := deal -> 'claim';
  version xid := claim ->> 'version';
  favour jsonb := deal -> 'favour';
  hand_over hand_overs;
BEGIN
  IF favour IS NOT NULL THEN
    CASE claim ->> 'table'
      {{EACH_KIND WHEN 'KIND' THEN PERFORM FROM KIND WHERE id = settled.escrow_id AND xmin = version FOR NO KEY UPDATE;}}
      ELSE PERFORM;
    END CASE;
    IF NOT FOUND THEN RETURN 'stale'; END IF;
    IF NOT has_room_for_favour(favour, settled.tick) THEN RETURN 'favour_too_large'; END IF;
  END IF;
  IF claim IS NOT NULL THEN
    CASE claim ->> 'table'
      {{EACH_KIND WHEN 'KIND' THEN
        UPDATE KIND SET status = claim ->> 'status', closed_tick = settled.tick, closed_at = now()
        WHERE id = settled.escrow_id AND xmin = version;}}
    END CASE;
    IF NOT FOUND THEN RETURN 'stale'; END IF;
  END IF;

  INSERT INTO deals (id, kind, escrow_id, seller, seller_zoo_id, buyer, buyer_zoo_id, price, fee, is_private, tick)
  VALUES (settled.id, settled.kind, settled.escrow_id, settled.seller, settled.seller_zoo_id, settled.buyer,
    settled.buyer_zoo_id, settled.price, settled.fee, settled.is_private, settled.tick);
  IF favour IS NOT NULL THEN
    INSERT INTO favours (deal_id, from_zoo_id, to_zoo_id, coins, tick)
    VALUES (settled.id, (favour ->> 'from_zoo_id')::uuid, (favour ->> 'to_zoo_id')::uuid, (favour ->> 'coins')::integer, settled.tick);
  END IF;

  FOR place IN 0 .. jsonb_array_length(deal -> 'hand_overs') - 1 LOOP
    hand_over := jsonb_populate_record(NULL::hand_overs, deal -> 'hand_overs' -> place);
    INSERT INTO hand_overs (deal_id, animal_id, from_zoo_id, to_zoo_id, destination, animal, species, value, tick, due_tick)
    VALUES (settled.id, hand_over.animal_id, hand_over.from_zoo_id, hand_over.to_zoo_id, hand_over.destination,
      hand_over.animal, hand_over.species, hand_over.value, settled.tick, hand_over.due_tick);
    -- It rides its new zoo's truck, or its old one's if it goes to a party that is no zoo.
    UPDATE animals
    SET zoo_id = coalesce(hand_over.to_zoo_id, zoo_id), whereabouts = 'truck', escrow_id = NULL, deal_id = settled.id
    WHERE id = hand_over.animal_id AND zoo_id = hand_over.from_zoo_id
      AND (whereabouts = 'zoo' OR escrow_id = settled.escrow_id);
    IF NOT FOUND THEN
      RAISE EXCEPTION 'Animal % is neither with zoo % nor in this deal''s escrow', hand_over.animal_id, hand_over.from_zoo_id;
    END IF;
  END LOOP;

  INSERT INTO inbox (zoo_id, due_tick, message)
  SELECT (letter ->> 'zoo_id')::uuid, settled.tick, letter -> 'message' FROM jsonb_array_elements(deal -> 'letters') letter;
  INSERT INTO map_changes (zoo_id) SELECT unnest(array_remove(ARRAY[settled.seller_zoo_id, settled.buyer_zoo_id], NULL));
  PERFORM post_transfers(moves, settled.tick);
  RETURN NULL;
END $$;
