DROP FUNCTION store_zoo;
--> statement-breakpoint
-- It can also return 'fenced', if the zoo was opened again since lease_epoch, and 'id_reused' for a command seen before.
CREATE FUNCTION store_zoo(
  zoo uuid, lease_epoch bigint, new_snapshot json, figures json, at_tick bigint,
  moves json, letters bigint[], new_notices json, outcome json, purchase json, is_news boolean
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
    variants = f.variants, births = f.births, visitors = f.visitors, stored_tick = f."storedTick"
  FROM json_to_record(figures) AS f (
    "snapshotVersion" integer, "wakeTick" bigint, attractiveness integer, reproduction integer, "plotLevel" integer,
    variants integer, births integer, visitors bigint, "storedTick" bigint
  )
  WHERE id = zoo;
  IF cardinality(letters) > 0 THEN
    DELETE FROM inbox WHERE id = ANY (letters);
    GET DIAGNOSTICS claimed = ROW_COUNT;
    IF claimed <> cardinality(letters) THEN
      RAISE EXCEPTION 'A letter was claimed twice';
    END IF;
  END IF;
  IF new_notices IS NOT NULL THEN
    INSERT INTO notices (zoo_id, tick, event, is_read)
    SELECT zoo, (notice ->> 'tick')::bigint, (notice -> 'event')::jsonb, (notice ->> 'isRead')::boolean
    FROM json_array_elements(new_notices) WITH ORDINALITY AS given (notice, place)
    ORDER BY place;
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
REVOKE EXECUTE ON FUNCTION store_zoo FROM PUBLIC;
--> statement-breakpoint
UPDATE zoos SET stored_tick = greatest(0, (snapshot ->> 'worldTick')::bigint);
--> statement-breakpoint
-- A name that draws nothing gives way to the zoo's code.
UPDATE zoos SET name = 'Zoo #' || upper(right(id::text, 4))
WHERE name ~ '^[\u2800\uFFFC\U00013441\U00013442\U0001D159 \u00A0\u2000-\u200D\u2060\u3164\uFEFF]+$';
--> statement-breakpoint
-- Zoos that were deleted left their animals' names on their offers.
UPDATE offers SET animal = animal || jsonb_build_object('name', '', 'pedigree', (
  SELECT coalesce(jsonb_agg(forebear || '{"name": ""}'), '[]') FROM jsonb_array_elements(animal -> 'pedigree') forebear
))
WHERE seller_zoo_id IN (SELECT id FROM zoos WHERE status = 'deleted');
--> statement-breakpoint
-- An animal's name is in its owner's snapshot. Once it has gone, it may be in a report, a pedigree or an offer.
WITH snapshots AS MATERIALIZED (
  SELECT id AS zoo_id, snapshot::jsonb AS snapshot FROM zoos
),
sightings AS (
  SELECT coalesce(item ->> 'id', item ->> 'animal_id')::uuid AS animal_id, item ->> 'name' AS name, zoo_id, doubt, 0::bigint AS rank
  FROM snapshots,
    (VALUES (1, '$.animals[*]'), (1, '$.offers[*].animal'), (1, '$.trips[*].animal'),
      (2, '$.diary.events[*]'), (2, '$.report.events[*]'), (3, '$.animals[*].pedigree[*]')) AS places (doubt, path),
    jsonb_path_query(snapshot, path::jsonpath) AS item
  UNION ALL
  SELECT animal_id, animal ->> 'name', seller_zoo_id, 4, rank FROM offers
),
best AS (
  SELECT DISTINCT ON (a.id) a.id, s.name
  FROM animals a JOIN sightings s ON s.animal_id = a.id JOIN zoos z ON z.id = a.zoo_id
  WHERE s.name <> '' AND z.status <> 'deleted'
  ORDER BY a.id, s.zoo_id = a.zoo_id AND s.doubt < 4 DESC, s.doubt, s.rank DESC
)
UPDATE animals SET name = best.name FROM best WHERE animals.id = best.id;
--> statement-breakpoint
-- Each player's history so far, as read notices. What a diary or a letter has yet to tell will come as an unread one.
WITH past AS (
  SELECT birth_zoo_id AS zoo_id, born_tick AS tick, 1 AS step, id AS animal_id, name, type AS species, NULL::uuid AS offer_id,
    jsonb_build_object('type', 'animal_born', 'rarity', rarity, 'color_id', color_id,
      'parent_a_id', parent_a_id, 'parent_b_id', parent_b_id, 'tick', born_tick) AS detail
  FROM animals WHERE parent_a_id IS NOT NULL
  UNION ALL
  SELECT t.buyer_zoo_id, o.closed_tick, 2, o.animal_id, o.animal ->> 'name', o.species, o.id,
    jsonb_build_object('type', CASE WHEN w.id IS NULL THEN 'offer_bought' ELSE 'wanted_filled' END,
      'offer_id', o.id, 'due_tick', t.due_tick)
  FROM trades t JOIN offers o ON o.id = t.offer_id LEFT JOIN wanted w ON w.offer_id = o.id
  UNION ALL
  SELECT o.seller_zoo_id, o.closed_tick, 3, o.animal_id, o.animal ->> 'name', o.species, o.id,
    jsonb_build_object('type', 'offer_sold', 'offer_id', o.id, 'proceeds', o.price - t.fee)
  FROM trades t JOIN offers o ON o.id = t.offer_id
  UNION ALL
  SELECT zoo_id, ended_tick, 4, id, name, type, NULL, jsonb_build_object('type', 'animal_died', 'cause', death_cause, 'tick', ended_tick)
  FROM animals WHERE whereabouts = 'dead'
),
in_diaries AS MATERIALIZED (
  SELECT z.id AS zoo_id, event ->> 'type' AS type, event ->> 'animal_id' AS animal_id
  FROM zoos z, json_array_elements(z.snapshot -> 'diary' -> 'events') event
  WHERE NOT z.is_bot
)
INSERT INTO notices (zoo_id, tick, event, is_read)
SELECT p.zoo_id, p.tick, detail || jsonb_build_object('animal_id', animal_id, 'name', coalesce(p.name, ''), 'species', species), true
FROM past p JOIN zoos z ON z.id = p.zoo_id
WHERE NOT z.is_bot AND z.status <> 'deleted'
  AND NOT EXISTS (SELECT FROM in_diaries d WHERE (d.zoo_id, d.type, d.animal_id) = (p.zoo_id, detail ->> 'type', p.animal_id::text))
  AND NOT EXISTS (SELECT FROM inbox i WHERE i.zoo_id = p.zoo_id AND i.message ->> 'offer_id' = p.offer_id::text)
ORDER BY p.tick, p.step;
--> statement-breakpoint
CREATE OR REPLACE VIEW dashboard.zoos AS
SELECT z.id AS zoo_id, z.name, z.is_bot, p.coins, z.attractiveness, z.reproduction, z.plot_level, z.created_at,
  z.status = 'retired' AS is_retired, b.personality,
  a.banned_at IS NOT NULL AS is_banned, a.password_hash IS NOT NULL AS is_secured,
  '#' || upper(right(z.id::text, 4)) AS code,
  z.name || ' #' || upper(right(z.id::text, 4)) AS label,
  CASE WHEN z.wake_tick IS NULL THEN 0
    ELSE round(greatest(0, (SELECT origin_tick FROM public.world) - z.stored_tick)::numeric / 60, 1) END AS hours_behind
FROM public.zoos z
JOIN public.purses p ON p.zoo_id = z.id
JOIN public.accounts a ON a.id = z.owner_id
LEFT JOIN public.bots b ON b.zoo_id = z.id
WHERE z.status <> 'deleted';
COMMENT ON COLUMN dashboard.zoos.coins IS 'Its purse, which is the sum of its ledger entries. It lacks the takings and costs of hours_behind.';
COMMENT ON COLUMN dashboard.zoos.code IS 'As players see it. It tells zoos of one name apart.';
COMMENT ON COLUMN dashboard.zoos.label IS 'Its name and its code.';
COMMENT ON COLUMN dashboard.zoos.hours_behind IS 'Game hours since it was last stored, whose takings and costs its player sees already. 0 while it rests.';
--> statement-breakpoint
CREATE OR REPLACE VIEW dashboard.animals AS
SELECT id AS animal_id, zoo_id, type, rarity, color_id, whereabouts, born_at, death_cause, ended_at,
  parent_a_id, parent_b_id, birth_zoo_id, name
FROM public.animals;
COMMENT ON COLUMN dashboard.animals.name IS 'Its present name, or its last one. Null if its zoo was deleted, or no record has it.';
--> statement-breakpoint
CREATE OR REPLACE VIEW dashboard.trades AS
SELECT t.offer_id, o.animal_id, o.seller_zoo_id, t.buyer_zoo_id, o.price, t.fee, t.traded_at, t.delivered_at,
  o.species, o.value, o.closed_tick / 1440 + 1 AS game_day, nullif(o.animal ->> 'name', '') AS animal_name
FROM public.trades t
JOIN public.offers o ON o.id = t.offer_id;
COMMENT ON COLUMN dashboard.trades.animal_name IS 'The name under which it was sold.';
--> statement-breakpoint
-- Read from the rows that each event leaves behind anyway, so it covers all history and costs a commit nothing.
CREATE OR REPLACE VIEW dashboard.animal_events AS
SELECT animal_id, event, zoo_id, detail, tick / 1440 + 1 AS game_day, happened_at, tick, step, other_zoo_id, offer_id, coins,
  (SELECT name FROM public.animals a WHERE a.id = events.animal_id) AS animal_name
FROM (
  SELECT id AS animal_id, 'birth'::text AS event, birth_zoo_id AS zoo_id,
    format('%s of rarity %s, %s', type, rarity, CASE WHEN parent_a_id IS NULL THEN 'without parents' ELSE 'bred' END) AS detail,
    born_tick AS tick, born_at AS happened_at, 1 AS step, NULL::uuid AS other_zoo_id, NULL::uuid AS offer_id, NULL::bigint AS coins
  FROM public.animals
  UNION ALL
  -- Filling a wanted order makes an offer that was never on the market.
  SELECT animal_id, 'listing', seller_zoo_id, format('last priced at %s coins', price),
    listed_tick, listed_at, 4, reserved_for, id, price::bigint
  FROM public.offers o
  WHERE NOT EXISTS (SELECT FROM public.wanted w WHERE w.offer_id = o.id)
  UNION ALL
  SELECT animal_id, CASE status WHEN 'expired' THEN 'expiry' ELSE 'withdrawal' END, seller_zoo_id,
    format('unsold at %s coins', price), closed_tick, closed_at, 2, NULL, id, price::bigint
  FROM public.offers
  WHERE status IN ('cancelled', 'expired')
  UNION ALL
  SELECT o.animal_id, 'sale', o.seller_zoo_id, format('for %s coins, with a fee of %s', o.price, t.fee),
    o.closed_tick, t.traded_at, 5, t.buyer_zoo_id, o.id, o.price::bigint
  FROM public.trades t JOIN public.offers o ON o.id = t.offer_id
  WHERE o.status = 'sold'
  UNION ALL
  -- Deleting a zoo ends its trips early.
  SELECT o.animal_id, 'delivery', t.buyer_zoo_id, format('bought for %s coins', o.price),
    least(t.due_tick, a.ended_tick), t.delivered_at, 3, o.seller_zoo_id, o.id, o.price::bigint
  FROM public.trades t JOIN public.offers o ON o.id = t.offer_id JOIN public.animals a ON a.id = o.animal_id
  WHERE o.status = 'sold' AND t.delivered_at IS NOT NULL
  UNION ALL
  SELECT NULL::uuid, 'refund', t.to_zoo_id, format('%s coins back: the wanted order for %s was %s', t.amount, w.species, w.status),
    t.tick, t.posted_at, 6, NULL, NULL, t.amount
  FROM public.transfers t JOIN public.wanted w ON w.id = t.wanted_id
  WHERE t.reason = 'refund'
  UNION ALL
  SELECT id, CASE whereabouts WHEN 'dead' THEN 'death' ELSE 'release' END, zoo_id, coalesce(death_cause, 'released'),
    ended_tick, ended_at, 7, NULL, NULL, NULL
  FROM public.animals
  WHERE whereabouts IN ('dead', 'released')
) events;
COMMENT ON COLUMN dashboard.animal_events.animal_name IS 'The animal''s present name, or its last one.';
--> statement-breakpoint
CREATE VIEW dashboard.letters_set_aside AS
SELECT id AS letter_id, zoo_id, due_tick / 1440 + 1 AS game_day, message, fault FROM public.inbox WHERE fault IS NOT NULL;
COMMENT ON VIEW dashboard.letters_set_aside IS 'One row for each letter that its zoo could not read. Always empty.';
COMMENT ON COLUMN dashboard.letters_set_aside.letter_id IS 'Its id in the table inbox.';
COMMENT ON COLUMN dashboard.letters_set_aside.zoo_id IS 'The zoo that it is for, which plays on without it.';
COMMENT ON COLUMN dashboard.letters_set_aside.game_day IS 'The game day, from 1, on which it was due.';
COMMENT ON COLUMN dashboard.letters_set_aside.message IS 'What it says, as JSON.';
COMMENT ON COLUMN dashboard.letters_set_aside.fault IS 'Why it could not be read.';
--> statement-breakpoint
-- Checks the tables against each other, and against what each zoo's snapshot and unread letters say that it has.
CREATE OR REPLACE VIEW dashboard.violations AS
WITH posted AS (
  SELECT zoo_id, sum(amount) AS coins FROM dashboard.ledger WHERE zoo_id IS NOT NULL GROUP BY zoo_id
),
-- What does not look like an id or a sum counts as missing, so that no letter can make the audit itself fail.
unclaimed AS (
  SELECT zoo_id, message ->> 'type' AS type,
    substring(message ->> 'offer_id' FROM '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$')::uuid AS offer_id,
    substring(message ->> 'wanted_id' FROM '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$')::uuid AS wanted_id,
    substring(message -> 'animal' ->> 'id' FROM '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$')::uuid AS animal_id,
    substring(coalesce(message ->> 'proceeds', message ->> 'refund') FROM '^[0-9]{1,18}$')::bigint AS coins
  FROM public.inbox
),
believed_coins AS (
  SELECT z.id AS zoo_id,
    CASE WHEN z.status = 'deleted' THEN 0 ELSE (z.snapshot ->> 'coins')::bigint END + coalesce(u.coins, 0) AS coins
  FROM public.zoos z
  LEFT JOIN (SELECT zoo_id, sum(coins) AS coins FROM unclaimed GROUP BY zoo_id) u ON u.zoo_id = z.id
),
settled AS (
  SELECT offer_id,
    coalesce(sum(amount) FILTER (WHERE reason = 'purchase'), 0) AS paid,
    coalesce(sum(amount) FILTER (WHERE reason = 'sale'), 0) AS received,
    coalesce(sum(amount) FILTER (WHERE reason = 'fee'), 0) AS fee
  FROM public.transfers
  WHERE offer_id IS NOT NULL
  GROUP BY offer_id
),
escrowed AS (
  SELECT wanted_id, sum(CASE WHEN to_account = 'escrow' THEN amount ELSE -amount END) AS coins
  FROM public.transfers
  WHERE 'escrow' IN (from_account, to_account)
  GROUP BY wanted_id
),
believed_wanted AS (
  SELECT (item ->> 'id')::uuid AS wanted_id, z.id AS zoo_id
  FROM public.zoos z, json_array_elements(z.snapshot -> 'wanted') item
  WHERE NOT EXISTS (SELECT FROM unclaimed u WHERE u.wanted_id = (item ->> 'id')::uuid)
),
living AS (
  SELECT id AS animal_id, zoo_id, whereabouts FROM public.animals WHERE whereabouts IN ('zoo', 'listed', 'truck')
),
in_snapshots AS (
  SELECT (item ->> 'id')::uuid AS animal_id, z.id AS zoo_id, 'zoo' AS whereabouts
  FROM public.zoos z, json_array_elements(z.snapshot -> 'animals') item
  UNION ALL
  SELECT (item -> 'animal' ->> 'id')::uuid, z.id, 'truck'
  FROM public.zoos z, json_array_elements(z.snapshot -> 'trips') item
  UNION ALL
  SELECT (item -> 'animal' ->> 'id')::uuid, z.id, 'listed'
  FROM public.zoos z, json_array_elements(z.snapshot -> 'offers') item
  WHERE NOT EXISTS (SELECT FROM unclaimed u WHERE u.type = 'offer_sold' AND u.offer_id = (item ->> 'id')::uuid)
  UNION ALL
  SELECT animal_id, zoo_id, 'truck' FROM unclaimed WHERE type = 'wanted_filled'
),
in_market AS (
  SELECT animal_id, seller_zoo_id AS zoo_id, 'listed' AS whereabouts FROM public.offers WHERE status = 'open'
  UNION ALL
  SELECT o.animal_id, u.zoo_id, 'listed' FROM unclaimed u JOIN public.offers o ON o.id = u.offer_id
  WHERE u.type = 'offer_expired'
  UNION ALL
  SELECT animal_id, buyer_zoo_id, 'truck' FROM dashboard.trades WHERE delivered_at IS NULL
)
SELECT 'coins_conserved' AS promise,
  format('zoo %s has %s coins in its purse, but its ledger entries add up to %s', zoo_id, p.coins, coalesce(posted.coins, 0)) AS detail
FROM public.purses p LEFT JOIN posted USING (zoo_id)
WHERE p.coins <> coalesce(posted.coins, 0)
UNION ALL
SELECT 'coins_conserved',
  format('zoo %s has %s coins in its purse, but %s in its snapshot and inbox', zoo_id, p.coins, b.coins)
FROM believed_coins b LEFT JOIN public.purses p USING (zoo_id)
WHERE p.coins IS DISTINCT FROM b.coins
UNION ALL
SELECT 'coins_conserved',
  format('offer %s was traded at %s with a fee of %s, but the ledger has %s paid, %s received and a fee of %s',
    offer_id, t.price, t.fee, s.paid, s.received, s.fee)
FROM dashboard.trades t FULL JOIN settled s USING (offer_id)
WHERE (s.paid, s.received, s.fee) IS DISTINCT FROM (t.price, t.price - t.fee, t.fee)
UNION ALL
SELECT 'coins_conserved',
  format('wanted order %s is %s at %s, but has %s coins in escrow', coalesce(w.id, e.wanted_id), w.status, w.price, e.coins)
FROM public.wanted w FULL JOIN escrowed e ON e.wanted_id = w.id
WHERE e.coins IS DISTINCT FROM CASE WHEN w.status = 'open' THEN w.price ELSE 0 END
UNION ALL
SELECT 'coins_conserved', format('wanted order %s of zoo %s is open in only one of the market and the snapshot', wanted_id, zoo_id)
FROM believed_wanted b
FULL JOIN (SELECT id AS wanted_id, buyer_zoo_id AS zoo_id FROM public.wanted WHERE status = 'open') w USING (wanted_id, zoo_id)
WHERE b.wanted_id IS NULL OR w.wanted_id IS NULL
UNION ALL
SELECT 'one_holder', format('animal %s is registered as "%s" with zoo %s, whose snapshot does not have it so', animal_id, whereabouts, zoo_id)
FROM (TABLE living EXCEPT ALL TABLE in_snapshots) lost
UNION ALL
SELECT 'one_holder', format('animal %s is "%s" in the snapshot of zoo %s, but is not registered so', animal_id, whereabouts, zoo_id)
FROM (TABLE in_snapshots EXCEPT ALL TABLE living) copied
UNION ALL
SELECT 'one_holder', format('animal %s is registered as "%s" with zoo %s, but no open offer or trip says so', animal_id, whereabouts, zoo_id)
FROM (SELECT * FROM living WHERE whereabouts <> 'zoo' EXCEPT ALL TABLE in_market) stranded
UNION ALL
SELECT 'one_holder', format('an open offer or trip has animal %s as "%s" with zoo %s, but it is not registered so', animal_id, whereabouts, zoo_id)
FROM (TABLE in_market EXCEPT ALL TABLE living) phantom
UNION ALL
SELECT 'one_holder', format('offer %s is %s, but %s', o.id, o.status, CASE WHEN t.offer_id IS NULL THEN 'has no trade' ELSE 'has a trade' END)
FROM public.offers o LEFT JOIN public.trades t ON t.offer_id = o.id
WHERE (o.status = 'sold') <> (t.offer_id IS NOT NULL)
UNION ALL
SELECT 'letters_read', format('letter %s to zoo %s was set aside: %s', letter_id, zoo_id, regexp_replace(fault, '\s+', ' ', 'g'))
FROM dashboard.letters_set_aside;
COMMENT ON COLUMN dashboard.violations.promise IS 'coins_conserved, one_holder or letters_read.';
