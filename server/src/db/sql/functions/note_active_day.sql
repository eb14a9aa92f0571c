-- A zoo has one writer, so nothing waits on these rows. After the day's first command, this is one look at an index.
CREATE OR REPLACE FUNCTION note_active_day() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO active_days (zoo_id, day) VALUES (NEW.zoo_id, (NEW.created_at AT TIME ZONE 'UTC')::date)
  ON CONFLICT DO NOTHING;
  RETURN NULL;
END $$;
