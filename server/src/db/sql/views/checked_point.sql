CREATE OR REPLACE VIEW dashboard.checked_point AS
SELECT transfer_id, checked_at FROM public.checked_point;

COMMENT ON VIEW dashboard.checked_point IS 'One row: how far the history has been found clean, and summed.';
COMMENT ON COLUMN dashboard.checked_point.transfer_id IS 'The last transfer in the totals; 0 if there is none.';
COMMENT ON COLUMN dashboard.checked_point.checked_at IS 'When the point last moved; null if it never has.';
