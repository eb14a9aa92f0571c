CREATE TABLE "active_days" (
	"zoo_id" uuid NOT NULL,
	"day" date NOT NULL,
	CONSTRAINT "active_days_day_zoo_id_pk" PRIMARY KEY("day","zoo_id")
);
--> statement-breakpoint
ALTER TABLE "active_days" ADD CONSTRAINT "active_days_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;
--> statement-breakpoint
-- A zoo has one writer, so nothing waits on these rows. After the day's first command, this is one look at an index.
CREATE FUNCTION note_active_day() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO active_days (zoo_id, day) VALUES (NEW.zoo_id, (NEW.created_at AT TIME ZONE 'UTC')::date)
  ON CONFLICT DO NOTHING;
  RETURN NULL;
END $$;
--> statement-breakpoint
REVOKE EXECUTE ON FUNCTION note_active_day FROM PUBLIC;
--> statement-breakpoint
CREATE TRIGGER commands_mark_their_day AFTER INSERT ON command_outcomes
  FOR EACH ROW EXECUTE FUNCTION note_active_day();
--> statement-breakpoint
-- Replies go back 7 days. Before that, only the commands sent to the market have left a date.
INSERT INTO active_days (zoo_id, day)
SELECT DISTINCT zoo_id, (sent_at AT TIME ZONE 'UTC')::date
FROM (
  SELECT zoo_id, created_at AS sent_at FROM command_outcomes
  UNION ALL
  SELECT seller_zoo_id, listed_at FROM offers
  UNION ALL
  SELECT from_zoo_id, posted_at FROM transfers WHERE from_zoo_id IS NOT NULL AND reason IN ('purchase', 'deposit')
) commands;
