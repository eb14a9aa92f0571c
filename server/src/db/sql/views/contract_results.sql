-- A contract is summed only once its time is up, so those that are open are all among the others.
CREATE OR REPLACE VIEW dashboard.contract_results AS
WITH counted AS (
  SELECT kind, is_bot, sum(offered)::bigint AS offered, sum(filled)::bigint AS filled, sum(coins)::bigint AS coins_paid
  FROM totals.contract_endings
  GROUP BY kind, is_bot
),
waiting AS (
  SELECT kind, zoo_id IN (SELECT zoo_id FROM public.bots) AS is_bot, count(*) AS still_open
  FROM totals.contracts_unsummed c
  WHERE expires_tick > (SELECT max(stored_tick) FROM public.zoos) AND NOT EXISTS (SELECT FROM public.deals WHERE id = c.id)
  GROUP BY 1, 2
)
SELECT kind, is_bot, offered, filled, coalesce(still_open, 0) AS still_open, coins_paid, median_hours
FROM counted
LEFT JOIN waiting USING (kind, is_bot)
LEFT JOIN dashboard.waits ON (wait, subject) = (CASE WHEN is_bot THEN 'bot_contract' ELSE 'contract' END, kind);

COMMENT ON VIEW dashboard.contract_results IS 'One row for each kind of contract, for players and for bots. Deleted zoos still count.';
COMMENT ON COLUMN dashboard.contract_results.kind IS 'species, variant or breeding.';
COMMENT ON COLUMN dashboard.contract_results.is_bot IS 'Whether they were offered to bots.';
COMMENT ON COLUMN dashboard.contract_results.offered IS 'How many were.';
COMMENT ON COLUMN dashboard.contract_results.filled IS 'Those that were filled.';
COMMENT ON COLUMN dashboard.contract_results.still_open IS 'Those that still can be.';
COMMENT ON COLUMN dashboard.contract_results.coins_paid IS 'What cities paid for them, without the breeders'' shares.';
COMMENT ON COLUMN dashboard.contract_results.median_hours IS 'Game hours from the offer within which half of the fillings were made.';
