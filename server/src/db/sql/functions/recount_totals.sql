-- Counts every total again from the summed rows. A host calls it after mending one of those by hand.
CREATE OR REPLACE FUNCTION recount_totals() RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  kept text;
BEGIN
  -- No process sums while this row is locked.
  UPDATE checked_point SET transfer_id = transfer_id;
  FOR kept IN SELECT tablename FROM pg_tables WHERE schemaname = 'totals' LOOP
    EXECUTE format('DELETE FROM totals.%I', kept);
    EXECUTE format('INSERT INTO totals.%I TABLE totals.%I', kept, regexp_replace(kept, '_kept$', '_summed'));
  END LOOP;
END $$;
