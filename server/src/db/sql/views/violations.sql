-- The checks are in sql/audit. Here they read every row that the world has ever stored.
CREATE OR REPLACE VIEW dashboard.violations AS
SELECT * FROM totals.full_audit_of_books()
UNION ALL
SELECT * FROM totals.full_audit_of_zoos()
UNION ALL
SELECT * FROM totals.miscounts();

COMMENT ON VIEW dashboard.violations IS 'The full audit: one row for each breach of a promise, in all the history. Always empty.';
COMMENT ON COLUMN dashboard.violations.promise IS 'coins_conserved, one_holder, letters_read or totals_agree.';
COMMENT ON COLUMN dashboard.violations.detail IS 'The rows at fault, in words.';
