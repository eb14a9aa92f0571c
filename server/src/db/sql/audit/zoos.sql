-- Checks what is alive and open now against what each zoo's snapshot and unread letters say that it has.
WITH
-- What does not look like an id or a sum counts as missing, so that no letter can make the audit itself fail.
unclaimed AS (
  SELECT zoo_id, message ->> 'type' AS type,
    substring(message ->> 'offer_id' FROM '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$')::uuid AS offer_id,
    substring(message ->> 'wanted_id' FROM '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$')::uuid AS wanted_id,
    substring(message ->> 'deposit_id' FROM '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$')::uuid AS deposit_id,
    substring(message ->> 'returned_animal_id' FROM '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$')::uuid AS returned_animal_id,
    substring(message -> 'animal' ->> 'id' FROM '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$')::uuid AS animal_id,
    substring(coalesce(message ->> 'proceeds', message ->> 'refund') FROM '^[0-9]{1,18}$')::bigint AS coins
  FROM public.inbox
),
-- The parts that are checked here, from one reading of each checkpoint, with its overlay merged in.
snapshots AS MATERIALIZED (
  SELECT z.id, z.status, z.patches, cardinality(overlay) AS patches_found, public.patched(
    jsonb_build_object('coins', coins, 'offers', coalesce(offers, '[]'), 'wanted', coalesce(wanted, '[]'),
      'deposits', coalesce(deposits, '[]'), 'trips', coalesce(trips, '[]'), 'deliveries', coalesce(deliveries, '[]'),
      'animals', ARRAY(SELECT jsonb_build_object('id', item ->> 'id') FROM json_array_elements(animals) item)),
    overlay) AS snapshot
  FROM public.zoos z,
    json_to_record(z.snapshot) AS stored (coins jsonb, animals json, offers jsonb, wanted jsonb, deposits jsonb, trips jsonb, deliveries jsonb),
    LATERAL (SELECT ARRAY(SELECT patch::jsonb FROM public.overlay_patches WHERE zoo_id = z.id ORDER BY number) AS overlay OFFSET 0) o
),
deliveries AS (
  SELECT z.id AS zoo_id, (item -> 'animal' ->> 'id')::uuid AS animal_id, (item ->> 'coins')::bigint AS coins
  FROM snapshots z, jsonb_array_elements(z.snapshot -> 'deliveries') item
),
deposits AS (
  SELECT (item ->> 'id')::uuid AS deposit_id, z.id AS zoo_id, (item ->> 'coins')::bigint AS coins, (item -> 'animal' ->> 'id')::uuid AS animal_id
  FROM snapshots z, jsonb_array_elements(z.snapshot -> 'deposits') item
),
believed_deposits AS (
  SELECT deposit_id, zoo_id, coins FROM deposits d
  WHERE NOT EXISTS (SELECT FROM unclaimed u WHERE u.deposit_id = d.deposit_id)
),
open_deposits AS (
  SELECT id AS deposit_id, from_zoo_id AS zoo_id, give_coins::bigint AS coins FROM public.proposals WHERE status = 'open'
  UNION ALL
  SELECT id, seller_zoo_id, 0 FROM public.auctions WHERE status = 'open' AND seller_zoo_id IS NOT NULL
  UNION ALL
  SELECT leading_bid_id, leader_zoo_id, coins FROM public.auctions JOIN public.escrows USING (id)
  WHERE status = 'open' AND leader_zoo_id IS NOT NULL
),
believed_coins AS (
  SELECT z.id AS zoo_id,
    CASE WHEN z.status = 'deleted' THEN 0 ELSE (z.snapshot ->> 'coins')::bigint END + coalesce(u.coins, 0) AS coins
  FROM snapshots z
  LEFT JOIN (
    SELECT zoo_id, sum(coins) AS coins
    FROM (SELECT zoo_id, coins FROM unclaimed UNION ALL SELECT zoo_id, coins FROM deliveries) awaited GROUP BY zoo_id
  ) u ON u.zoo_id = z.id
),
-- An escrow is open for as long as the row that its kind keeps for it is.
open_escrows AS (
  SELECT id, kind, zoo_id, animal_id FROM totals.terms JOIN public.escrows USING (id) WHERE status = 'open'
),
believed_wanted AS (
  SELECT (item ->> 'id')::uuid AS wanted_id, z.id AS zoo_id
  FROM snapshots z, jsonb_array_elements(z.snapshot -> 'wanted') item
  WHERE NOT EXISTS (SELECT FROM unclaimed u WHERE u.wanted_id = (item ->> 'id')::uuid)
),
living AS (
  SELECT id AS animal_id, zoo_id, whereabouts FROM history.animals WHERE whereabouts IN ('zoo', 'listed', 'truck')
),
in_snapshots AS (
  SELECT (item ->> 'id')::uuid AS animal_id, z.id AS zoo_id, 'zoo' AS whereabouts
  FROM snapshots z, jsonb_array_elements(z.snapshot -> 'animals') item
  UNION ALL
  SELECT (item -> 'animal' ->> 'id')::uuid, z.id, 'truck'
  FROM snapshots z, jsonb_array_elements(z.snapshot -> 'trips') item
  UNION ALL
  SELECT (item -> 'animal' ->> 'id')::uuid, z.id, 'listed'
  FROM snapshots z, jsonb_array_elements(z.snapshot -> 'offers') item
  WHERE NOT EXISTS (SELECT FROM unclaimed u WHERE u.type = 'offer_sold' AND u.offer_id = (item ->> 'id')::uuid)
  UNION ALL
  SELECT animal_id, zoo_id, 'listed' FROM deposits d
  WHERE animal_id IS NOT NULL
    AND NOT EXISTS (SELECT FROM unclaimed u WHERE u.deposit_id = d.deposit_id AND u.returned_animal_id IS NULL)
  UNION ALL
  SELECT animal_id, zoo_id, 'truck' FROM deliveries
  UNION ALL
  SELECT animal_id, zoo_id, 'truck' FROM unclaimed WHERE animal_id IS NOT NULL
),
in_market AS (
  SELECT animal_id, zoo_id, 'listed' AS whereabouts FROM open_escrows WHERE animal_id IS NOT NULL
  UNION ALL
  SELECT e.animal_id, u.zoo_id, 'listed' FROM unclaimed u JOIN public.escrows e ON e.id = u.offer_id
  WHERE u.type = 'offer_expired'
  UNION ALL
  SELECT returned_animal_id, zoo_id, 'listed' FROM unclaimed WHERE returned_animal_id IS NOT NULL
  UNION ALL
  SELECT animal_id, coalesce(to_zoo_id, from_zoo_id), 'truck' FROM history.hand_overs WHERE delivered_at IS NULL
)
SELECT 'coins_conserved' AS promise,
  format('zoo %s has %s coins in its purse, but %s in its snapshot and inbox', zoo_id, p.coins, b.coins) AS detail
FROM believed_coins b LEFT JOIN public.purses p USING (zoo_id)
WHERE p.coins IS DISTINCT FROM b.coins
UNION ALL
SELECT 'coins_conserved', format('wanted order %s of zoo %s is open in only one of the market and the snapshot', wanted_id, zoo_id)
FROM believed_wanted b
FULL JOIN (SELECT id AS wanted_id, zoo_id FROM open_escrows WHERE kind = 'wanted') w USING (wanted_id, zoo_id)
WHERE b.wanted_id IS NULL OR w.wanted_id IS NULL
UNION ALL
SELECT 'coins_conserved', format('deposit %s of zoo %s, with %s coins, is open in only one of the market and the snapshot', deposit_id, zoo_id, coins)
FROM believed_deposits b FULL JOIN open_deposits o USING (deposit_id, zoo_id, coins)
WHERE b.deposit_id IS NULL OR o.deposit_id IS NULL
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
SELECT 'one_holder', format('zoo %s has %s of its %s patches', id, patches_found, patches) FROM snapshots WHERE patches_found <> patches
UNION ALL
SELECT 'letters_read', format('letter %s to zoo %s was set aside: %s', id, zoo_id, regexp_replace(fault, '\s+', ' ', 'g'))
FROM public.inbox
WHERE fault IS NOT NULL
