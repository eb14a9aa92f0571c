-- The coins that each reason made or destroyed on each game day.
SELECT tick / {{TICKS_PER_DAY}} + 1 AS game_day, reason, count(*) AS transfers,
  sum(CASE WHEN to_account IN ('purse', 'escrow', 'market') THEN amount ELSE -amount END)::bigint AS coins
FROM history.transfers
WHERE (to_account IN ('purse', 'escrow', 'market')) <> (from_account IN ('purse', 'escrow', 'market'))
GROUP BY game_day, reason
