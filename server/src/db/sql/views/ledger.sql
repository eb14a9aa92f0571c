CREATE OR REPLACE VIEW dashboard.ledger AS
SELECT t.id AS transfer_id, entry.account, entry.zoo_id, entry.amount, t.reason, t.posted_at, t.deal_id AS offer_id,
  t.escrow_id AS wanted_id, t.tick / {{TICKS_PER_DAY}} + 1 AS game_day
FROM public.transfers t
CROSS JOIN LATERAL (
  VALUES (t.from_account, t.from_zoo_id, -t.amount), (t.to_account, t.to_zoo_id, t.amount)
) AS entry (account, zoo_id, amount);

COMMENT ON VIEW dashboard.ledger IS 'Two entries a transfer, which add up to zero. zoo_id is set on a purse''s entries.';
COMMENT ON COLUMN dashboard.ledger.transfer_id IS 'Shared by the two entries of a transfer.';
COMMENT ON COLUMN dashboard.ledger.account IS 'purse, escrow, market, mint, visitors, suppliers, fees, cities or conservation.';
COMMENT ON COLUMN dashboard.ledger.zoo_id IS 'The owner of the purse; null on the entries of any other account.';
COMMENT ON COLUMN dashboard.ledger.amount IS 'Coins into the account, or out of it when negative.';
COMMENT ON COLUMN dashboard.ledger.reason IS 'One of dashboard.reasons.';
COMMENT ON COLUMN dashboard.ledger.posted_at IS 'When it was committed.';
COMMENT ON COLUMN dashboard.ledger.offer_id IS 'The deal that it settles, if any.';
COMMENT ON COLUMN dashboard.ledger.wanted_id IS 'The wanted order, the proposal or the auction whose coins enter or leave escrow, if any.';
COMMENT ON COLUMN dashboard.ledger.game_day IS 'The game day, from 1, as players see it.';
