-- What the ledger says that each purse holds.
SELECT zoo_id, sum(coins)::bigint AS coins
FROM history.transfers, LATERAL (VALUES (from_zoo_id, -amount), (to_zoo_id, amount)) AS entry (zoo_id, coins)
WHERE zoo_id IS NOT NULL
GROUP BY zoo_id
