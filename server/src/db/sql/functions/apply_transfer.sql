CREATE OR REPLACE FUNCTION apply_transfer() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NEW.from_zoo_id IS NOT NULL THEN
    UPDATE purses SET coins = coins - NEW.amount WHERE zoo_id = NEW.from_zoo_id;
  END IF;
  IF NEW.to_zoo_id IS NOT NULL THEN
    UPDATE purses SET coins = coins + NEW.amount WHERE zoo_id = NEW.to_zoo_id;
  END IF;
  RETURN NULL;
END $$;
