-- The coins that each reason has made or destroyed since the world began.
SELECT reason, sum(CASE WHEN to_account IN ('purse', 'escrow', 'market') THEN amount ELSE -amount END)::bigint AS coins
FROM history.transfers
WHERE (to_account IN ('purse', 'escrow', 'market')) <> (from_account IN ('purse', 'escrow', 'market'))
GROUP BY reason
