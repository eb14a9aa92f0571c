-- Every commit writes a snapshot, and lz4 packs one faster. A Postgres built without it keeps its default.
DO $$
BEGIN
  ALTER TABLE zoos ALTER snapshot SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN
  NULL;
END $$;
