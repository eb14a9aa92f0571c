-- The animals that each zoo has sold to other zoos, and bought from them.
SELECT side.zoo_id, sum(side.sales) AS sales, sum(side.purchases) AS purchases
FROM history.deals d JOIN public.hand_overs h ON h.deal_id = d.id,
  LATERAL (VALUES (h.from_zoo_id, 1, 0), (h.to_zoo_id, 0, 1)) AS side (zoo_id, sales, purchases)
WHERE d.buyer = 'zoo' AND d.seller = 'zoo'
GROUP BY zoo_id
