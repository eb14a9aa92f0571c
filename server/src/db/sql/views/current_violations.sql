-- The checks are in sql/audit. Here they take the totals in place of the rows that were found clean and summed.
CREATE OR REPLACE VIEW dashboard.current_violations AS
SELECT * FROM totals.audit_of_books()
UNION ALL
SELECT * FROM totals.audit_of_zoos();

COMMENT ON VIEW dashboard.current_violations IS 'The ordinary audit: one row for each breach in what is alive, open, or newer than the checked point. Always empty.';
COMMENT ON COLUMN dashboard.current_violations.promise IS 'coins_conserved, one_holder or letters_read.';
COMMENT ON COLUMN dashboard.current_violations.detail IS 'The rows at fault, in words.';
