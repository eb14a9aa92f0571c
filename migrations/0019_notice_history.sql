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
