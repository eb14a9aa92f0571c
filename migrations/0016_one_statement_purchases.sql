-- A purchase is settled, and its zoo stored, in one statement. The game works out the terms (fee, trip, favour) from what
-- never changes about an offer. These functions judge what can change, under locks: the zoo, the offer, then the purses.
-- Each that returns text gives the code of a refusal, having written nothing, or else null.

CREATE TYPE trade_terms AS (
  offer_id uuid, buyer_zoo_id uuid, seller_zoo_id uuid, animal_id uuid, held_as text, price integer, fee integer,
  tick bigint, due_tick bigint, letter_zoo_id uuid, letter jsonb,
  favour_from uuid, favour_to uuid, favour integer, first_given integer, first_received integer, daily integer, day_ticks integer
);
--> statement-breakpoint
CREATE FUNCTION claim_offer(claimant uuid, claimed uuid, at_price integer) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  offer record;
BEGIN
  SELECT status, price, rank, seller_zoo_id, reserved_for, held_by, held_until INTO offer
  FROM offers WHERE id = claimed FOR NO KEY UPDATE;
  IF NOT FOUND THEN RETURN 'unknown_offer'; END IF;
  IF offer.status <> 'open' THEN RETURN 'offer_gone'; END IF;
  IF offer.reserved_for <> claimant THEN RETURN 'offer_reserved'; END IF;
  IF offer.reserved_for IS NULL THEN
    PERFORM FROM offers
    WHERE seller_zoo_id = offer.seller_zoo_id AND status = 'open' AND reserved_for IS NULL AND rank < offer.rank;
    IF FOUND THEN RETURN 'offer_queued'; END IF;
  END IF;
  IF offer.held_by <> claimant AND offer.held_until > clock_timestamp() THEN RETURN 'offer_held'; END IF;
  IF offer.price <> at_price THEN RETURN 'price_changed'; END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE FUNCTION weigh_favour(terms trade_terms) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  room bigint;
BEGIN
  IF terms.favour IS NULL THEN RETURN NULL; END IF;
  -- Deals that favour one zoo take turns on its purse, so that each sees those before it.
  PERFORM FROM purses WHERE zoo_id IN (terms.favour_from, terms.favour_to) ORDER BY zoo_id FOR NO KEY UPDATE;
  SELECT least(
    terms.first_given + (SELECT visitors FROM zoos WHERE id = terms.favour_from) - coalesce(sum(coins), 0),
    terms.daily - coalesce(sum(coins) FILTER (WHERE to_zoo_id = terms.favour_to AND tick > terms.tick - terms.day_ticks), 0),
    terms.first_received + (SELECT visitors FROM zoos WHERE id = terms.favour_to)
      - (SELECT coalesce(sum(coins), 0) FROM favours WHERE to_zoo_id = terms.favour_to)
  ) INTO room FROM favours WHERE from_zoo_id = terms.favour_from;
  RETURN CASE WHEN terms.favour > room THEN 'favour_too_large' END;
END $$;
--> statement-breakpoint
-- What every trade does once its offer is marked sold: the animal to the buyer's truck, a letter to the other party.
CREATE FUNCTION settle_trade(terms trade_terms) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO trades (offer_id, buyer_zoo_id, fee, due_tick)
  VALUES (terms.offer_id, terms.buyer_zoo_id, terms.fee, terms.due_tick);
  IF terms.favour IS NOT NULL THEN
    INSERT INTO favours (offer_id, from_zoo_id, to_zoo_id, coins, tick)
    VALUES (terms.offer_id, terms.favour_from, terms.favour_to, terms.favour, terms.tick);
  END IF;
  UPDATE animals SET zoo_id = terms.buyer_zoo_id, whereabouts = 'truck', offer_id = terms.offer_id
  WHERE id = terms.animal_id AND zoo_id = terms.seller_zoo_id AND whereabouts = terms.held_as;
  IF NOT FOUND THEN
    RAISE EXCEPTION 'Animal % is not "%" with zoo %', terms.animal_id, terms.held_as, terms.seller_zoo_id;
  END IF;
  INSERT INTO inbox (zoo_id, due_tick, message) VALUES (terms.letter_zoo_id, terms.tick, terms.letter);
  INSERT INTO map_changes (zoo_id) VALUES (terms.seller_zoo_id), (terms.buyer_zoo_id);
END $$;
--> statement-breakpoint
CREATE FUNCTION settle_purchase(purchase json, moves json) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  terms trade_terms := json_populate_record(NULL::trade_terms, purchase);
  refusal text := coalesce(claim_offer(terms.buyer_zoo_id, terms.offer_id, terms.price), weigh_favour(terms));
BEGIN
  IF refusal IS NOT NULL THEN RETURN refusal; END IF;
  UPDATE offers SET status = 'sold', closed_tick = terms.tick, closed_at = now() WHERE id = terms.offer_id;
  PERFORM settle_trade(terms);
  PERFORM post_transfers(moves, terms.tick);
  RETURN NULL;
END $$;
--> statement-breakpoint
DROP FUNCTION store_zoo;
--> statement-breakpoint
-- It can also return 'fenced', if the zoo was opened again since lease_epoch, and 'id_reused' for a command seen before.
CREATE FUNCTION store_zoo(
  zoo uuid, lease_epoch bigint, new_snapshot json, figures json, at_tick bigint,
  moves json, letters bigint[], outcome json, purchase json, is_news boolean
) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  refusal text;
  claimed integer;
BEGIN
  PERFORM FROM zoos WHERE id = zoo AND epoch = lease_epoch FOR NO KEY UPDATE;
  IF NOT FOUND THEN RETURN 'fenced'; END IF;
  IF outcome IS NOT NULL THEN
    PERFORM FROM command_outcomes WHERE zoo_id = zoo AND command_id = (outcome ->> 'commandId')::uuid;
    IF FOUND THEN RETURN 'id_reused'; END IF;
  END IF;
  IF purchase IS NOT NULL THEN
    refusal := settle_purchase(purchase, moves);
    IF refusal IS NOT NULL THEN RETURN refusal; END IF;
  ELSIF moves IS NOT NULL THEN
    PERFORM post_transfers(moves, at_tick);
  END IF;

  UPDATE zoos SET snapshot = new_snapshot, snapshot_version = f."snapshotVersion", wake_tick = f."wakeTick",
    attractiveness = f.attractiveness, reproduction = f.reproduction, plot_level = f."plotLevel",
    variants = f.variants, births = f.births, visitors = f.visitors
  FROM json_to_record(figures) AS f (
    "snapshotVersion" integer, "wakeTick" bigint, attractiveness integer, reproduction integer, "plotLevel" integer,
    variants integer, births integer, visitors bigint
  )
  WHERE id = zoo;
  IF cardinality(letters) > 0 THEN
    DELETE FROM inbox WHERE id = ANY (letters);
    GET DIAGNOSTICS claimed = ROW_COUNT;
    IF claimed <> cardinality(letters) THEN
      RAISE EXCEPTION 'A letter was claimed twice';
    END IF;
  END IF;
  IF outcome IS NOT NULL THEN
    INSERT INTO command_outcomes (zoo_id, command_id, fingerprint, reply)
    VALUES (zoo, (outcome ->> 'commandId')::uuid, outcome ->> 'fingerprint', outcome -> 'reply');
  END IF;
  IF is_news AND purchase IS NULL THEN
    INSERT INTO map_changes (zoo_id) VALUES (zoo);
  END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION apply_transfer() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NEW.from_zoo_id IS NOT NULL THEN
    UPDATE purses SET coins = coins - NEW.amount WHERE zoo_id = NEW.from_zoo_id;
  END IF;
  IF NEW.to_zoo_id IS NOT NULL THEN
    UPDATE purses SET coins = coins + NEW.amount WHERE zoo_id = NEW.to_zoo_id;
  END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
REVOKE EXECUTE ON FUNCTION claim_offer, weigh_favour, settle_trade, settle_purchase, store_zoo FROM PUBLIC;
