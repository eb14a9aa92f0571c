CREATE OR REPLACE VIEW dashboard.money_supply AS
WITH days AS (
  SELECT period + 1 AS game_day, sum(purses) AS purses, sum(escrow) AS escrow, sum(bots) AS bots
  FROM totals.coin_days
  WHERE span = 1
  GROUP BY period
)
SELECT game_day, (purses + escrow)::bigint AS change,
  (sum(purses + escrow) OVER so_far)::bigint AS total,
  (sum(purses - bots) OVER so_far)::bigint AS with_players,
  (sum(bots) OVER so_far)::bigint AS with_bots,
  (sum(escrow) OVER so_far)::bigint AS in_escrow
FROM days
WINDOW so_far AS (ORDER BY game_day);

COMMENT ON VIEW dashboard.money_supply IS 'The coins in the world at the end of each game day that has a transfer.';
COMMENT ON COLUMN dashboard.money_supply.game_day IS 'The game day, from 1, as players see it.';
COMMENT ON COLUMN dashboard.money_supply.change IS 'The day''s sources less its sinks.';
COMMENT ON COLUMN dashboard.money_supply.total IS 'with_players + with_bots + in_escrow.';
COMMENT ON COLUMN dashboard.money_supply.with_players IS 'Coins in players'' purses.';
COMMENT ON COLUMN dashboard.money_supply.with_bots IS 'Coins in bots'' purses, retired ones included.';
COMMENT ON COLUMN dashboard.money_supply.in_escrow IS 'Coins held for open wanted orders.';
