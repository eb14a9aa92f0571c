CREATE OR REPLACE VIEW dashboard.zoos AS
SELECT z.id AS zoo_id, z.name, z.is_bot, p.coins, z.attractiveness, z.reproduction, z.plot_level, z.created_at,
  z.status = 'retired' AS is_retired, b.personality
FROM public.zoos z
JOIN public.purses p ON p.zoo_id = z.id
LEFT JOIN public.bots b ON b.zoo_id = z.id
WHERE z.status <> 'deleted';
--> statement-breakpoint
CREATE VIEW dashboard.wanted AS
SELECT id AS wanted_id, buyer_zoo_id, species, color_id, least_rarity, price, status, offer_id, posted_tick, closed_tick
FROM public.wanted;
--> statement-breakpoint
COMMENT ON VIEW dashboard.wanted IS 'One row a wanted order. The price of an open one is in escrow; a filled one has a trade under offer_id.';
--> statement-breakpoint
CREATE VIEW dashboard.bot_decisions AS
SELECT d.zoo_id, b.personality, d.tick, d.command ->> 'type' AS type, d.command, d.reason, d.outcome, d.decided_at
FROM public.bot_decisions d
JOIN public.bots b ON b.zoo_id = d.zoo_id;
--> statement-breakpoint
COMMENT ON VIEW dashboard.bot_decisions IS 'One row for each command that a bot sent in the last 7 days, with its reason. outcome is ok, or the code of a refusal.';
--> statement-breakpoint
-- Checks the tables against each other, and against what each zoo's snapshot and unread letters say that it has.
CREATE OR REPLACE VIEW dashboard.violations AS
WITH posted AS (
  SELECT zoo_id, sum(amount) AS coins FROM dashboard.ledger WHERE zoo_id IS NOT NULL GROUP BY zoo_id
),
unclaimed AS (
  SELECT zoo_id, message ->> 'type' AS type, (message ->> 'offer_id')::uuid AS offer_id,
    (message ->> 'wanted_id')::uuid AS wanted_id, (message -> 'animal' ->> 'id')::uuid AS animal_id,
    coalesce(message ->> 'proceeds', message ->> 'refund')::bigint AS coins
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
WHERE (o.status = 'sold') <> (t.offer_id IS NOT NULL);
