-- The sales between zoos, proposals apart, and the contracts filled, in each period of `span` game days.
WITH days AS (
  SELECT d.tick / {{TICKS_PER_DAY}} AS day, count(*) AS trades,
    sum(CASE WHEN h.to_zoo_id = d.buyer_zoo_id THEN d.price ELSE 0 END) AS turnover,
    sum(CASE WHEN h.to_zoo_id = d.buyer_zoo_id THEN d.fee ELSE 0 END) AS fees,
    sum(h.value) AS value, 0 AS contract_coins, 0 AS contract_renown
  FROM history.deals d JOIN public.hand_overs h ON h.deal_id = d.id
  WHERE d.buyer = 'zoo' AND d.seller = 'zoo' AND d.kind <> 'proposal'
  GROUP BY 1
  UNION ALL
  SELECT d.tick / {{TICKS_PER_DAY}}, 0, 0, 0, 0, sum(c.coins), sum(c.renown)
  FROM history.deals d JOIN public.contracts c USING (id)
  GROUP BY 1
)
SELECT span, day / span AS period, sum(trades)::bigint AS trades, sum(turnover)::bigint AS turnover, sum(fees)::bigint AS fees,
  sum(value)::bigint AS value, sum(contract_coins)::bigint AS contract_coins, sum(contract_renown)::bigint AS contract_renown
FROM days, unnest(ARRAY[{{SPANS}}]) span
GROUP BY span, period
