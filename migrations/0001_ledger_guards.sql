-- A purse changes only by a transfer, and a transfer is never changed or removed.

CREATE FUNCTION apply_transfer() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE purses SET coins = coins - NEW.amount WHERE zoo_id = NEW.from_zoo_id;
  UPDATE purses SET coins = coins + NEW.amount WHERE zoo_id = NEW.to_zoo_id;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER transfers_move_coins AFTER INSERT ON transfers
  FOR EACH ROW EXECUTE FUNCTION apply_transfer();
--> statement-breakpoint
CREATE FUNCTION forbid() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION '%', TG_ARGV[0] USING ERRCODE = 'integrity_constraint_violation';
END $$;
--> statement-breakpoint
CREATE TRIGGER transfers_are_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON transfers
  FOR EACH STATEMENT EXECUTE FUNCTION forbid('The ledger is append-only');
--> statement-breakpoint
CREATE TRIGGER purses_open_empty BEFORE INSERT ON purses
  FOR EACH ROW WHEN (NEW.coins <> 0) EXECUTE FUNCTION forbid('A purse changes only by a transfer');
--> statement-breakpoint
-- At depth 0 a statement comes from a client, not from apply_transfer().
CREATE TRIGGER purses_follow_transfers BEFORE UPDATE OR DELETE OR TRUNCATE ON purses
  FOR EACH STATEMENT WHEN (pg_trigger_depth() = 0) EXECUTE FUNCTION forbid('A purse changes only by a transfer');
