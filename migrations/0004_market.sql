CREATE TABLE "bot_decisions" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "bot_decisions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"zoo_id" uuid NOT NULL,
	"tick" bigint NOT NULL,
	"command" jsonb NOT NULL,
	"reason" text NOT NULL,
	"outcome" text NOT NULL,
	"decided_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "bot_tuning" (
	"only" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"changes" jsonb NOT NULL,
	CONSTRAINT "bot_tuning_is_one_row" CHECK ("bot_tuning"."only")
);
--> statement-breakpoint
CREATE TABLE "favours" (
	"offer_id" uuid PRIMARY KEY NOT NULL,
	"from_zoo_id" uuid NOT NULL,
	"to_zoo_id" uuid NOT NULL,
	"coins" integer NOT NULL,
	"tick" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "wanted" (
	"id" uuid PRIMARY KEY NOT NULL,
	"rank" bigint GENERATED ALWAYS AS IDENTITY (sequence name "wanted_rank_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"buyer_zoo_id" uuid NOT NULL,
	"species" text NOT NULL,
	"color_id" smallint,
	"least_rarity" smallint NOT NULL,
	"kin_ids" uuid[] NOT NULL,
	"price" integer NOT NULL,
	"speed" double precision NOT NULL,
	"status" text NOT NULL,
	"offer_id" uuid,
	"posted_tick" bigint NOT NULL,
	"expires_tick" bigint NOT NULL,
	"closed_tick" bigint,
	CONSTRAINT "wanted_price_is_positive" CHECK ("wanted"."price" > 0),
	CONSTRAINT "filled_by_an_offer" CHECK (("wanted"."status" = 'filled') = ("wanted"."offer_id" is not null))
);
--> statement-breakpoint
ALTER TABLE "offers" DROP CONSTRAINT "status_is_known";--> statement-breakpoint
ALTER TABLE "bots" ADD COLUMN "personality" text;--> statement-breakpoint
ALTER TABLE "bots" ADD COLUMN "wake_tick" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "offers" ADD COLUMN "species" text;--> statement-breakpoint
ALTER TABLE "offers" ADD COLUMN "stage" text;--> statement-breakpoint
ALTER TABLE "offers" ADD COLUMN "value" integer;--> statement-breakpoint
ALTER TABLE "offers" ADD COLUMN "reserved_for" uuid;--> statement-breakpoint
ALTER TABLE "offers" ADD COLUMN "held_by" uuid;--> statement-breakpoint
ALTER TABLE "offers" ADD COLUMN "held_until" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "offers" ADD COLUMN "priced_tick" bigint;--> statement-breakpoint
ALTER TABLE "offers" ADD COLUMN "expires_tick" bigint;--> statement-breakpoint
ALTER TABLE "transfers" ADD COLUMN "wanted_id" uuid;--> statement-breakpoint
ALTER TABLE "zoos" ADD COLUMN "status" text DEFAULT 'open' NOT NULL;--> statement-breakpoint
ALTER TABLE "zoos" ADD COLUMN "visitors" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "bot_decisions" ADD CONSTRAINT "bot_decisions_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "favours" ADD CONSTRAINT "favours_offer_id_offers_id_fk" FOREIGN KEY ("offer_id") REFERENCES "public"."offers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "favours" ADD CONSTRAINT "favours_from_zoo_id_zoos_id_fk" FOREIGN KEY ("from_zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "favours" ADD CONSTRAINT "favours_to_zoo_id_zoos_id_fk" FOREIGN KEY ("to_zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wanted" ADD CONSTRAINT "wanted_buyer_zoo_id_zoos_id_fk" FOREIGN KEY ("buyer_zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wanted" ADD CONSTRAINT "wanted_offer_id_offers_id_fk" FOREIGN KEY ("offer_id") REFERENCES "public"."offers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "bot_decisions_by_zoo" ON "bot_decisions" USING btree ("zoo_id","id");--> statement-breakpoint
CREATE INDEX "favours_given" ON "favours" USING btree ("from_zoo_id");--> statement-breakpoint
CREATE INDEX "favours_received" ON "favours" USING btree ("to_zoo_id");--> statement-breakpoint
CREATE INDEX "open_wanted_by_rank" ON "wanted" USING btree ("rank") WHERE "wanted"."status" = 'open';--> statement-breakpoint
CREATE INDEX "open_wanted_by_expiry" ON "wanted" USING btree ("expires_tick") WHERE "wanted"."status" = 'open';--> statement-breakpoint
ALTER TABLE "offers" ADD CONSTRAINT "offers_reserved_for_zoos_id_fk" FOREIGN KEY ("reserved_for") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "offers" ADD CONSTRAINT "offers_held_by_zoos_id_fk" FOREIGN KEY ("held_by") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transfers" ADD CONSTRAINT "transfers_wanted_id_wanted_id_fk" FOREIGN KEY ("wanted_id") REFERENCES "public"."wanted"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "living_animals" ON "animals" USING btree ("type","color_id") WHERE "animals"."ended_tick" is null;--> statement-breakpoint
CREATE INDEX "open_offers_by_expiry" ON "offers" USING btree ("expires_tick") WHERE "offers"."status" = 'open';--> statement-breakpoint
CREATE INDEX "open_offers_by_holder" ON "offers" USING btree ("held_by") WHERE "offers"."status" = 'open';--> statement-breakpoint
CREATE INDEX "sales_by_tick" ON "offers" USING btree ("closed_tick","rank") WHERE "offers"."status" = 'sold';--> statement-breakpoint
CREATE INDEX "sales_by_species" ON "offers" USING btree ("species","closed_tick") WHERE "offers"."status" = 'sold';--> statement-breakpoint
CREATE INDEX "sales_by_animal" ON "offers" USING btree ("animal_id") WHERE "offers"."status" = 'sold';--> statement-breakpoint
ALTER TABLE "offers" ADD CONSTRAINT "status_is_known" CHECK ("offers"."status" in ('open', 'sold', 'cancelled', 'expired'));--> statement-breakpoint
ALTER TABLE "bots" DROP COLUMN "wake_at";--> statement-breakpoint
-- What follows fills the new columns of the rows that exist.
UPDATE bots SET personality = (ARRAY['trader', 'breeder', 'collector', 'showman'])[number % 4 + 1];--> statement-breakpoint
UPDATE zoos SET visitors = (snapshot ->> 'admitted')::bigint;--> statement-breakpoint
UPDATE offers SET species = animal ->> 'type', priced_tick = listed_tick, expires_tick = closed_tick, stage = CASE
  WHEN (animal -> 'incubation')::numeric > 0 THEN 'egg'
  WHEN (animal -> 'age')::numeric < (animal -> 'adultAge')::numeric THEN 'baby'
  WHEN (animal -> 'age')::numeric < (animal -> 'lifespan')::numeric * 0.25 THEN 'young'
  WHEN (animal -> 'age')::numeric < (animal -> 'lifespan')::numeric * 0.8 THEN 'mature'
  ELSE 'old'
END;--> statement-breakpoint
UPDATE offers SET value = round(
  (ARRAY[10, 20, 30, 50, 80])[(animal -> 'rarity')::integer]
  * CASE
    WHEN stage = 'egg' THEN 1
    WHEN round((animal -> 'health')::numeric) = 100 THEN 1.2
    WHEN (animal -> 'health')::numeric < 50 THEN 0.5
    ELSE 1
  END
  * CASE stage WHEN 'young' THEN 1.5 WHEN 'old' THEN 0.8 ELSE 1 END
);--> statement-breakpoint
-- An open offer gets a week from now for each place that it has in its queue.
UPDATE offers SET expires_tick = (
  SELECT origin_tick + greatest(0, extract(epoch FROM now() - origin_at)) * time_scale FROM world
) + 7 * 24 * 60 * (
  SELECT count(*) FROM offers ahead
  WHERE ahead.seller_zoo_id = offers.seller_zoo_id AND ahead.status = 'open' AND ahead.rank <= offers.rank
)
WHERE status = 'open';--> statement-breakpoint
ALTER TABLE bots ALTER personality SET NOT NULL;--> statement-breakpoint
ALTER TABLE offers ALTER species SET NOT NULL, ALTER stage SET NOT NULL, ALTER value SET NOT NULL,
  ALTER priced_tick SET NOT NULL, ALTER expires_tick SET NOT NULL;
