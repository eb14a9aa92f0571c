CREATE OR REPLACE VIEW dashboard.reasons AS
SELECT reason, kind, description FROM (VALUES {{REASONS}}) AS reasons (reason, kind, description);

COMMENT ON VIEW dashboard.reasons IS 'The fixed list of reasons for which coins move.';
COMMENT ON COLUMN dashboard.reasons.reason IS 'As in the ledger.';
COMMENT ON COLUMN dashboard.reasons.kind IS 'A source adds to the money supply, a sink takes from it, and an exchange leaves it as it is.';
COMMENT ON COLUMN dashboard.reasons.description IS 'What the coins are.';
