-- Checks the records against each other. Each check takes its suspects from `history`, and judges them by whole tables,
-- so that it does not matter which of two related rows was summed first. The checked point moves only while this is empty.
-- OFFSET 0 makes a join a look-up for each suspect, where the planner would read a whole table of middling size.
WITH posted AS (
  SELECT zoo_id, sum(coins) AS coins FROM history.purse_coins kept GROUP BY zoo_id
),
gaps AS (
  SELECT deal_id, sum(paid) AS paid, sum(received) AS received, sum(fee) AS fee
  FROM (
    SELECT * FROM history.deal_gaps kept
    UNION ALL
    SELECT deal_id, 0, 0, 0 FROM history.transfers WHERE deal_id IS NOT NULL
  ) suspects
  GROUP BY deal_id
),
held AS (
  SELECT escrow_id AS id, sum(coins) AS coins
  FROM (
    SELECT * FROM history.escrow_coins kept
    UNION ALL
    SELECT id, NULL FROM history.escrows
    UNION ALL
    SELECT escrow_id, NULL FROM history.deals WHERE escrow_id IS NOT NULL
    UNION ALL
    SELECT id, NULL FROM totals.terms WHERE status = 'open'
  ) suspects
  GROUP BY escrow_id
),
-- An escrow is open for as long as the row that its kind keeps for it is.
escrows AS (
  SELECT held.id, e.kind, e.coins, terms.status, held.coins AS held
  FROM held LEFT JOIN public.escrows e USING (id) LEFT JOIN totals.terms ON terms.id = e.id
),
sent_away AS (
  SELECT id AS animal_id FROM history.animals WHERE whereabouts IN ('city', 'reserve')
  UNION
  SELECT animal_id FROM history.hand_overs WHERE destination IS NOT NULL
  UNION
  SELECT animal_id FROM history.reserve_residents
),
sired AS (
  SELECT baby_id FROM history.matings UNION SELECT id FROM history.deals WHERE kind = 'stud'
)
SELECT 'coins_conserved' AS promise,
  format('zoo %s has %s coins in its purse, but its ledger entries add up to %s', zoo_id, p.coins, coalesce(posted.coins, 0)) AS detail
FROM public.purses p LEFT JOIN posted USING (zoo_id)
WHERE p.coins <> coalesce(posted.coins, 0)
UNION ALL
SELECT 'coins_conserved',
  format('deal %s was made at %s with a fee of %s, but the ledger has %s paid, %s received and a fee of %s', g.deal_id, d.price, d.fee,
    g.paid + coalesce(d.price, 0), g.received + coalesce(d.price - d.fee, 0), g.fee + coalesce(d.fee, 0))
FROM gaps g LEFT JOIN public.deals d ON d.id = g.deal_id
WHERE d.id IS NULL OR (g.paid, g.received, g.fee) <> (0, 0, 0)
UNION ALL
SELECT 'coins_conserved', format('%s %s is %s at %s, but has %s coins in escrow', kind, id, status, coins, held)
FROM escrows
WHERE coalesce(held, 0) <> CASE WHEN status = 'open' THEN coins ELSE 0 END
UNION ALL
SELECT 'one_holder', format('%s %s is %s, but has %s deal', e.kind, e.id, e.status, CASE WHEN d.id IS NULL THEN 'no' ELSE 'a' END)
FROM escrows e LEFT JOIN public.deals d ON d.escrow_id = e.id
WHERE e.kind IS NOT NULL AND (e.status IN ('open', 'cancelled', 'expired')) IS DISTINCT FROM (d.id IS NULL)
UNION ALL
SELECT 'coins_conserved', format('contract %s pays %s to zoo %s before tick %s, but its deal paid %s to zoo %s at tick %s',
  d.id, c.coins, c.zoo_id, c.expires_tick, d.price, d.seller_zoo_id, d.tick)
FROM history.deals d LEFT JOIN public.contracts c USING (id)
WHERE d.kind = 'contract' AND (d.price = c.coins AND d.seller_zoo_id = c.zoo_id AND d.tick < c.expires_tick) IS NOT TRUE
UNION ALL
-- An animal whose zoo was deleted while it was on the road is released.
SELECT 'one_holder', format('animal %s is registered as "%s", but was delivered to %s', s.animal_id, a.whereabouts,
  coalesce(h.destination ->> 'kind', 'nowhere'))
FROM sent_away s
LEFT JOIN LATERAL (SELECT zoo_id, whereabouts FROM public.animals WHERE id = s.animal_id OFFSET 0) a ON true
LEFT JOIN LATERAL (
  SELECT destination FROM public.hand_overs WHERE animal_id = s.animal_id AND destination IS NOT NULL AND delivered_at IS NOT NULL OFFSET 0
) h ON true
WHERE CASE WHEN a.whereabouts IN ('city', 'reserve') THEN a.whereabouts END IS DISTINCT FROM h.destination ->> 'kind'
  AND NOT EXISTS (SELECT FROM public.zoos WHERE id = a.zoo_id AND a.whereabouts = 'released' AND status = 'deleted')
UNION ALL
SELECT 'one_holder', format('animal %s has only one of a place in a reserve and a deal that sent it there', s.animal_id)
FROM sent_away s
WHERE EXISTS (SELECT FROM public.reserve_residents WHERE animal_id = s.animal_id OFFSET 0)
  <> EXISTS (SELECT FROM public.hand_overs WHERE animal_id = s.animal_id AND destination ->> 'kind' = 'reserve' OFFSET 0)
UNION ALL
SELECT 'one_holder', format('baby %s has only some of a mating, a stud''s deal and a birth by that stud', s.baby_id)
FROM sired s
LEFT JOIN public.matings m USING (baby_id)
LEFT JOIN public.deals d ON d.id = s.baby_id AND d.kind = 'stud'
LEFT JOIN public.animals a ON a.id = m.baby_id AND a.parent_b_id = m.stud_id
WHERE d.id IS NULL OR a.id IS NULL
