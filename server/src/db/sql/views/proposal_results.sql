CREATE OR REPLACE VIEW dashboard.proposal_results AS
SELECT shape AS kind, outcome AS status, sum(proposals)::bigint AS proposals, sum(coins)::bigint AS coins
FROM totals.proposal_endings
GROUP BY shape, outcome;

COMMENT ON VIEW dashboard.proposal_results IS 'One row for each kind of proposal and each way in which one has ended.';
COMMENT ON COLUMN dashboard.proposal_results.kind IS 'gift, bid, ask or swap.';
COMMENT ON COLUMN dashboard.proposal_results.status IS 'As in dashboard.proposals.';
COMMENT ON COLUMN dashboard.proposal_results.proposals IS 'How many there are.';
COMMENT ON COLUMN dashboard.proposal_results.coins IS 'The coins that they gave or asked for.';
