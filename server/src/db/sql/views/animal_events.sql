-- Read from the rows that each event leaves behind anyway, so it covers all history and costs a commit nothing.
CREATE OR REPLACE VIEW dashboard.animal_events AS
SELECT animal_id, event, zoo_id, detail, tick / {{TICKS_PER_DAY}} + 1 AS game_day, happened_at, tick, step, other_zoo_id, offer_id, coins,
  (SELECT name FROM public.animals a WHERE a.id = events.animal_id) AS animal_name
FROM (
  SELECT id AS animal_id, 'birth'::text AS event, birth_zoo_id AS zoo_id,
    format('%s of rarity %s, %s', type, rarity, CASE WHEN parent_a_id IS NULL THEN 'without parents' ELSE 'bred' END) AS detail,
    born_tick AS tick, born_at AS happened_at, 1 AS step, NULL::uuid AS other_zoo_id, NULL::uuid AS offer_id, NULL::bigint AS coins
  FROM public.animals
  UNION ALL
  SELECT animal_id, 'listing', seller_zoo_id, format('last priced at %s coins', price),
    listed_tick, listed_at, 4, reserved_for, id, price::bigint
  FROM public.offers
  UNION ALL
  SELECT animal_id, CASE status WHEN 'expired' THEN 'expiry' ELSE 'withdrawal' END, seller_zoo_id,
    format('unsold at %s coins', price), closed_tick, closed_at, 2, NULL, id, price::bigint
  FROM public.offers
  WHERE status IN ('cancelled', 'expired')
  UNION ALL
  SELECT give_animal_id, 'proposal', from_zoo_id, format('offered, and %s', coalesce(ending, status)),
    sent_tick, sent_at, 4, to_zoo_id, id, NULL
  FROM public.proposals
  WHERE give_animal_id IS NOT NULL
  UNION ALL
  SELECT e.animal_id, 'auction', a.seller_zoo_id, format('opened at %s coins, and %s', a.opening_price, a.status),
    a.started_tick, a.started_at, 4, NULL, a.id, a.opening_price::bigint
  FROM public.auctions a JOIN public.escrows e USING (id)
  WHERE e.animal_id IS NOT NULL
  UNION ALL
  SELECT m.stud_id, 'stud', m.stud_zoo_id, format('hired for %s coins, with a fee of %s', d.price, d.fee),
    d.tick, d.settled_at, 4, m.zoo_id, d.id, d.price::bigint
  FROM public.matings m JOIN public.deals d ON d.id = m.baby_id
  UNION ALL
  SELECT h.animal_id, 'sale', h.from_zoo_id,
    CASE WHEN h.to_zoo_id = d.buyer_zoo_id THEN format('for %s coins, with a fee of %s', d.price, d.fee) ELSE 'for no coins' END
      || CASE WHEN d.kind IN ('proposal', 'auction') THEN ', by ' || d.kind ELSE '' END,
    d.tick, d.settled_at, 5, h.to_zoo_id, d.id, CASE WHEN h.to_zoo_id = d.buyer_zoo_id THEN d.price ELSE 0 END::bigint
  FROM public.hand_overs h JOIN public.deals d ON d.id = h.deal_id
  WHERE h.destination IS NULL
  UNION ALL
  SELECT h.animal_id, 'departure', h.from_zoo_id,
    format('for the %s of %s, for %s coins', h.destination ->> 'kind', h.destination ->> 'name', d.price),
    d.tick, d.settled_at, 5, NULL, d.id, d.price::bigint
  FROM public.hand_overs h JOIN public.deals d ON d.id = h.deal_id
  WHERE h.destination IS NOT NULL
  UNION ALL
  -- Deleting a zoo ends its trips early.
  SELECT h.animal_id, 'delivery', h.to_zoo_id, format('bought for %s coins', paid),
    least(h.due_tick, a.ended_tick), h.delivered_at, 3, h.from_zoo_id, d.id, paid
  FROM public.hand_overs h JOIN public.deals d ON d.id = h.deal_id JOIN public.animals a ON a.id = h.animal_id,
    LATERAL (SELECT CASE WHEN h.to_zoo_id = d.buyer_zoo_id THEN d.price ELSE 0 END::bigint AS paid) price
  WHERE h.delivered_at IS NOT NULL AND h.destination IS NULL
  UNION ALL
  SELECT NULL::uuid, 'refund', t.to_zoo_id,
    format('%s coins back', t.amount) || coalesce(': the wanted order for ' || w.species || ' was ' || w.status, ''),
    t.tick, t.posted_at, 6, NULL, NULL, t.amount
  FROM public.transfers t LEFT JOIN public.wanted w ON w.id = t.escrow_id
  WHERE t.reason = 'refund'
  UNION ALL
  SELECT id, CASE whereabouts WHEN 'dead' THEN 'death' WHEN 'released' THEN 'release' ELSE 'arrival' END, zoo_id,
    coalesce(death_cause, whereabouts),
    ended_tick, ended_at, 7, NULL, NULL, NULL
  FROM public.animals
  WHERE whereabouts IN ('dead', 'released', 'city', 'reserve')
) events;

COMMENT ON VIEW dashboard.animal_events IS 'One row for each thing that befell an animal, and each refund. Order a trail by happened_at, tick, step.';
COMMENT ON COLUMN dashboard.animal_events.animal_id IS 'The animal; null for a refund, which is about coins alone.';
COMMENT ON COLUMN dashboard.animal_events.event IS 'birth, listing, withdrawal, expiry, proposal, auction, stud, sale, delivery, refund, release or death; or departure and arrival, for a city or a reserve.';
COMMENT ON COLUMN dashboard.animal_events.zoo_id IS 'The zoo in which it happened: the seller of a sale, and the buyer of a delivery or a refund.';
COMMENT ON COLUMN dashboard.animal_events.detail IS 'A few words about it. For a death, the cause.';
COMMENT ON COLUMN dashboard.animal_events.game_day IS 'The game day, from 1, as players see it.';
COMMENT ON COLUMN dashboard.animal_events.happened_at IS 'When it was stored, which for a closed zoo is when it was caught up.';
COMMENT ON COLUMN dashboard.animal_events.tick IS 'The world''s tick, in game minutes.';
COMMENT ON COLUMN dashboard.animal_events.step IS 'Orders the events of one animal that were stored together.';
COMMENT ON COLUMN dashboard.animal_events.other_zoo_id IS 'The buyer of a sale, the seller of a delivery, or the zoo for which a listing is reserved.';
COMMENT ON COLUMN dashboard.animal_events.offer_id IS 'The offer or the deal that it concerns, if any.';
COMMENT ON COLUMN dashboard.animal_events.coins IS 'The offer''s last price, or the sum refunded.';
COMMENT ON COLUMN dashboard.animal_events.animal_name IS 'The animal''s present name, or its last one.';
