-- What the ledger says that each escrow holds.
SELECT escrow_id, sum(coins)::bigint AS coins
FROM history.transfers, LATERAL (SELECT CASE WHEN to_account = 'escrow' THEN amount ELSE -amount END AS coins) moved
WHERE 'escrow' IN (from_account, to_account)
GROUP BY escrow_id
HAVING sum(coins) <> 0
