-- What each reason has brought each bot. No transfer has two purses: a price passes through the market.
SELECT b.zoo_id, t.reason, sum(CASE WHEN t.to_zoo_id IS NULL THEN -t.amount ELSE t.amount END)::bigint AS coins
FROM history.transfers t JOIN public.bots b ON b.zoo_id = coalesce(t.to_zoo_id, t.from_zoo_id)
GROUP BY zoo_id, reason
