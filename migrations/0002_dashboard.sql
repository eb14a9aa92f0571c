CREATE SCHEMA dashboard;
--> statement-breakpoint
CREATE VIEW dashboard.zoos AS
SELECT z.id AS zoo_id, z.name, z.is_bot, p.coins, z.attractiveness, z.reproduction, z.plot_level, z.created_at
FROM public.zoos z
JOIN public.purses p ON p.zoo_id = z.id;
--> statement-breakpoint
COMMENT ON VIEW dashboard.zoos IS 'One row a zoo. Its coins are as of its last commit.';
--> statement-breakpoint
CREATE VIEW dashboard.animals AS
SELECT id AS animal_id, zoo_id, type, rarity, color_id, whereabouts, born_at, death_cause, ended_at,
  parent_a_id, parent_b_id, birth_zoo_id
FROM public.animals;
--> statement-breakpoint
COMMENT ON VIEW dashboard.animals IS 'One row for each animal that ever was. zoo_id is its owner, or its last one.';
--> statement-breakpoint
CREATE VIEW dashboard.trades AS
SELECT t.offer_id, o.animal_id, o.seller_zoo_id, t.buyer_zoo_id, o.price, t.fee, t.traded_at, t.delivered_at
FROM public.trades t
JOIN public.offers o ON o.id = t.offer_id;
--> statement-breakpoint
COMMENT ON VIEW dashboard.trades IS 'One row a sale. The seller received price - fee.';
--> statement-breakpoint
CREATE VIEW dashboard.ledger AS
SELECT t.id AS transfer_id, entry.account, entry.zoo_id, entry.amount, t.reason, t.posted_at, t.offer_id
FROM public.transfers t
CROSS JOIN LATERAL (
  VALUES (t.from_account, t.from_zoo_id, -t.amount), (t.to_account, t.to_zoo_id, t.amount)
) AS entry (account, zoo_id, amount);
--> statement-breakpoint
COMMENT ON VIEW dashboard.ledger IS 'Two entries a transfer, which add up to zero. zoo_id is set on a purse''s entries.';
--> statement-breakpoint
-- Checks the tables against each other, and against what each zoo's snapshot believes that it has.
CREATE VIEW dashboard.violations AS
WITH posted AS (
  SELECT zoo_id, sum(amount) AS coins FROM dashboard.ledger WHERE zoo_id IS NOT NULL GROUP BY zoo_id
),
unclaimed AS (
  SELECT zoo_id, (message ->> 'offer_id')::uuid AS offer_id, (message ->> 'proceeds')::bigint AS proceeds
  FROM public.inbox
  WHERE message ->> 'type' = 'offer_sold'
),
believed_coins AS (
  SELECT z.id AS zoo_id, (z.snapshot ->> 'coins')::bigint + coalesce(u.proceeds, 0) AS coins
  FROM public.zoos z
  LEFT JOIN (SELECT zoo_id, sum(proceeds) AS proceeds FROM unclaimed GROUP BY zoo_id) u ON u.zoo_id = z.id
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
  WHERE NOT EXISTS (SELECT FROM unclaimed u WHERE u.offer_id = (item ->> 'id')::uuid)
),
in_market AS (
  SELECT animal_id, seller_zoo_id AS zoo_id, 'listed' AS whereabouts FROM public.offers WHERE status = 'open'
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
--> statement-breakpoint
COMMENT ON VIEW dashboard.violations IS 'One row for each breach of a promise about coins or ownership. Always empty.';
