CREATE OR REPLACE VIEW dashboard.ledger AS
SELECT t.id AS transfer_id, entry.account, entry.zoo_id, entry.amount, t.reason, t.posted_at, t.offer_id,
  t.wanted_id, t.tick / 1440 + 1 AS game_day
FROM public.transfers t
CROSS JOIN LATERAL (
  VALUES (t.from_account, t.from_zoo_id, -t.amount), (t.to_account, t.to_zoo_id, t.amount)
) AS entry (account, zoo_id, amount);
COMMENT ON COLUMN dashboard.ledger.transfer_id IS 'Shared by the two entries of a transfer.';
COMMENT ON COLUMN dashboard.ledger.account IS 'purse, escrow, market, mint, visitors, suppliers, fees or conservation.';
COMMENT ON COLUMN dashboard.ledger.zoo_id IS 'The owner of the purse; null on the entries of any other account.';
COMMENT ON COLUMN dashboard.ledger.amount IS 'Coins into the account, or out of it when negative.';
COMMENT ON COLUMN dashboard.ledger.reason IS 'One of dashboard.reasons.';
COMMENT ON COLUMN dashboard.ledger.posted_at IS 'When it was committed.';
COMMENT ON COLUMN dashboard.ledger.offer_id IS 'The trade that it settles, if any.';
COMMENT ON COLUMN dashboard.ledger.wanted_id IS 'The wanted order whose price enters or leaves escrow, if any.';
COMMENT ON COLUMN dashboard.ledger.game_day IS 'The game day, from 1, as players see it.';
--> statement-breakpoint
CREATE VIEW dashboard.reasons AS
SELECT reason, kind, description
FROM (VALUES
  ('grant', 'source', 'Starting purses, and gifts from an admin'),
  ('visitors', 'source', 'Tickets'),
  ('donations', 'source', 'Visitors'' donations'),
  ('shop', 'source', 'The shop''s takings'),
  ('rewards', 'source', 'Rewards for goals'),
  ('food', 'sink', 'Meals'),
  ('care', 'sink', 'Healing and cleaning'),
  ('wages', 'sink', 'Keepers'),
  ('lab', 'sink', 'Eggs'),
  ('research', 'sink', 'Research projects'),
  ('building', 'sink', 'Works, less what was undone'),
  ('upgrades', 'sink', 'Levels of facilities and of the plot'),
  ('levy', 'sink', 'The conservation levy'),
  ('fee', 'sink', 'The market''s share of each sale'),
  ('closure', 'sink', 'The purses of deleted zoos'),
  ('purchase', 'exchange', 'A price, from the buyer or from escrow to the market'),
  ('sale', 'exchange', 'A price less its fee, from the market to the seller'),
  ('deposit', 'exchange', 'The price of a wanted order, into escrow'),
  ('refund', 'exchange', 'The price of an unfilled wanted order, out of escrow')
) AS reasons (reason, kind, description);
COMMENT ON VIEW dashboard.reasons IS 'The fixed list of reasons for which coins move.';
COMMENT ON COLUMN dashboard.reasons.reason IS 'As in the ledger.';
COMMENT ON COLUMN dashboard.reasons.kind IS 'A source adds to the money supply, a sink takes from it, and an exchange leaves it as it is.';
COMMENT ON COLUMN dashboard.reasons.description IS 'What the coins are.';
--> statement-breakpoint
-- Coins are in the world while in a purse, in escrow or passing through the market.
CREATE VIEW dashboard.sources_and_sinks AS
WITH moves AS (
  SELECT tick / 1440 + 1 AS game_day, reason, amount,
    to_account IN ('purse', 'escrow', 'market') AS ends_in_world,
    from_account IN ('purse', 'escrow', 'market') AS starts_in_world
  FROM public.transfers
),
flows AS (
  SELECT game_day, reason, count(*) AS transfers, sum(CASE WHEN ends_in_world THEN amount ELSE -amount END) AS coins
  FROM moves
  WHERE ends_in_world <> starts_in_world
  GROUP BY game_day, reason
)
SELECT game_day, reason, kind, transfers, coins::bigint FROM flows LEFT JOIN dashboard.reasons USING (reason);
COMMENT ON VIEW dashboard.sources_and_sinks IS 'One row for each game day and each reason that made or destroyed coins on it.';
COMMENT ON COLUMN dashboard.sources_and_sinks.game_day IS 'The game day, from 1, as players see it.';
COMMENT ON COLUMN dashboard.sources_and_sinks.reason IS 'One of dashboard.reasons.';
COMMENT ON COLUMN dashboard.sources_and_sinks.kind IS 'source or sink.';
COMMENT ON COLUMN dashboard.sources_and_sinks.transfers IS 'How many were posted.';
COMMENT ON COLUMN dashboard.sources_and_sinks.coins IS 'What they added to the money supply. Negative for a sink, unless more was undone than spent.';
--> statement-breakpoint
CREATE VIEW dashboard.money_supply AS
WITH moves AS (
  SELECT tick / 1440 + 1 AS game_day, amount,
    (to_account = 'purse')::integer - (from_account = 'purse')::integer AS into_purses,
    (to_account = 'escrow')::integer - (from_account = 'escrow')::integer AS into_escrow,
    coalesce(to_zoo_id IN (SELECT zoo_id FROM public.bots), false)::integer
      - coalesce(from_zoo_id IN (SELECT zoo_id FROM public.bots), false)::integer AS into_bots
  FROM public.transfers
),
days AS (
  SELECT game_day, sum(amount * into_purses) AS purses, sum(amount * into_escrow) AS escrow, sum(amount * into_bots) AS bots
  FROM moves
  GROUP BY game_day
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
