CREATE TABLE "first_breeders" (
	"species" text NOT NULL,
	"color_id" smallint NOT NULL,
	"animal_id" uuid NOT NULL,
	"zoo_id" uuid NOT NULL,
	"tick" bigint NOT NULL,
	CONSTRAINT "first_breeders_species_color_id_pk" PRIMARY KEY("species","color_id")
);
--> statement-breakpoint
CREATE TABLE "guest_book" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "guest_book_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"zoo_id" uuid NOT NULL,
	"from_zoo_id" uuid NOT NULL,
	"phrase" text NOT NULL,
	"tick" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "name_reports" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "name_reports_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"zoo_id" uuid NOT NULL,
	"from_zoo_id" uuid NOT NULL,
	"reported_at" timestamp with time zone DEFAULT now() NOT NULL,
	"closed_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "ties" (
	"zoo_id" uuid NOT NULL,
	"other_zoo_id" uuid NOT NULL,
	"kind" text NOT NULL,
	CONSTRAINT "ties_zoo_id_other_zoo_id_pk" PRIMARY KEY("zoo_id","other_zoo_id")
);
--> statement-breakpoint
CREATE TABLE "watches" (
	"zoo_id" uuid NOT NULL,
	"species" text NOT NULL,
	"color_id" smallint NOT NULL,
	"quiet_until_tick" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "watches_zoo_id_species_color_id_pk" PRIMARY KEY("zoo_id","species","color_id")
);
--> statement-breakpoint
CREATE TABLE "auctions" (
	"id" uuid PRIMARY KEY NOT NULL,
	"rank" bigint GENERATED ALWAYS AS IDENTITY (sequence name "auctions_rank_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"seller_zoo_id" uuid,
	"species" text NOT NULL,
	"opening_price" integer NOT NULL,
	"price" integer NOT NULL,
	"leader_zoo_id" uuid,
	"leading_bid_id" uuid,
	"speed" double precision DEFAULT 1 NOT NULL,
	"status" text NOT NULL,
	"started_tick" bigint NOT NULL,
	"ends_tick" bigint NOT NULL,
	"started_at" timestamp with time zone DEFAULT now() NOT NULL,
	"closed_tick" bigint,
	"closed_at" timestamp with time zone,
	CONSTRAINT "leader_has_a_bid" CHECK (("auctions"."leader_zoo_id" is null) = ("auctions"."leading_bid_id" is null))
);
--> statement-breakpoint
CREATE TABLE "bids" (
	"id" uuid PRIMARY KEY NOT NULL,
	"auction_id" uuid NOT NULL,
	"zoo_id" uuid NOT NULL,
	"coins" integer NOT NULL,
	"tick" bigint NOT NULL,
	"placed_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "proposals" (
	"id" uuid PRIMARY KEY NOT NULL,
	"rank" bigint GENERATED ALWAYS AS IDENTITY (sequence name "proposals_rank_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"from_zoo_id" uuid NOT NULL,
	"to_zoo_id" uuid NOT NULL,
	"give_animal_id" uuid,
	"give_coins" integer NOT NULL,
	"take_animal_id" uuid,
	"take_coins" integer NOT NULL,
	"phrase" text,
	"favour" integer NOT NULL,
	"speed" double precision NOT NULL,
	"status" text NOT NULL,
	"ending" text,
	"answer" text,
	"counter_id" uuid,
	"sent_tick" bigint NOT NULL,
	"expires_tick" bigint NOT NULL,
	"sent_at" timestamp with time zone DEFAULT now() NOT NULL,
	"closed_tick" bigint,
	"closed_at" timestamp with time zone,
	CONSTRAINT "coins_go_one_way" CHECK (least("proposals"."give_coins", "proposals"."take_coins") = 0)
);
--> statement-breakpoint
CREATE TABLE "matings" (
	"baby_id" uuid PRIMARY KEY NOT NULL,
	"zoo_id" uuid NOT NULL,
	"stud_zoo_id" uuid NOT NULL,
	"stud_id" uuid NOT NULL,
	"stud" jsonb NOT NULL,
	"tick" bigint NOT NULL
);
--> statement-breakpoint
DROP INDEX "living_animals";--> statement-breakpoint
DROP INDEX "animals_by_zoo";--> statement-breakpoint
ALTER TABLE "escrows" ALTER COLUMN "zoo_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "hand_overs" ALTER COLUMN "from_zoo_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "animals" ADD COLUMN "is_for_trade" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "animals" ADD COLUMN "stud_fee" integer;--> statement-breakpoint
ALTER TABLE "animals" ADD COLUMN "stud_for_zoo_id" uuid;--> statement-breakpoint
ALTER TABLE "animals" ADD COLUMN "stud_rested_tick" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "first_breeders" ADD CONSTRAINT "first_breeders_animal_id_animals_id_fk" FOREIGN KEY ("animal_id") REFERENCES "public"."animals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "first_breeders" ADD CONSTRAINT "first_breeders_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "guest_book" ADD CONSTRAINT "guest_book_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "guest_book" ADD CONSTRAINT "guest_book_from_zoo_id_zoos_id_fk" FOREIGN KEY ("from_zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "name_reports" ADD CONSTRAINT "name_reports_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "name_reports" ADD CONSTRAINT "name_reports_from_zoo_id_zoos_id_fk" FOREIGN KEY ("from_zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ties" ADD CONSTRAINT "ties_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ties" ADD CONSTRAINT "ties_other_zoo_id_zoos_id_fk" FOREIGN KEY ("other_zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "watches" ADD CONSTRAINT "watches_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "auctions" ADD CONSTRAINT "auctions_id_escrows_id_fk" FOREIGN KEY ("id") REFERENCES "public"."escrows"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "auctions" ADD CONSTRAINT "auctions_seller_zoo_id_zoos_id_fk" FOREIGN KEY ("seller_zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "auctions" ADD CONSTRAINT "auctions_leader_zoo_id_zoos_id_fk" FOREIGN KEY ("leader_zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bids" ADD CONSTRAINT "bids_auction_id_auctions_id_fk" FOREIGN KEY ("auction_id") REFERENCES "public"."auctions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bids" ADD CONSTRAINT "bids_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proposals" ADD CONSTRAINT "proposals_id_escrows_id_fk" FOREIGN KEY ("id") REFERENCES "public"."escrows"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proposals" ADD CONSTRAINT "proposals_from_zoo_id_zoos_id_fk" FOREIGN KEY ("from_zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proposals" ADD CONSTRAINT "proposals_to_zoo_id_zoos_id_fk" FOREIGN KEY ("to_zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proposals" ADD CONSTRAINT "proposals_give_animal_id_animals_id_fk" FOREIGN KEY ("give_animal_id") REFERENCES "public"."animals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proposals" ADD CONSTRAINT "proposals_take_animal_id_animals_id_fk" FOREIGN KEY ("take_animal_id") REFERENCES "public"."animals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "matings" ADD CONSTRAINT "matings_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "matings" ADD CONSTRAINT "matings_stud_zoo_id_zoos_id_fk" FOREIGN KEY ("stud_zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "matings" ADD CONSTRAINT "matings_stud_id_animals_id_fk" FOREIGN KEY ("stud_id") REFERENCES "public"."animals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "guest_book_by_zoo" ON "guest_book" USING btree ("zoo_id","id");--> statement-breakpoint
CREATE INDEX "guest_book_by_signer" ON "guest_book" USING btree ("from_zoo_id","zoo_id","tick");--> statement-breakpoint
CREATE UNIQUE INDEX "one_open_report_per_player" ON "name_reports" USING btree ("zoo_id","from_zoo_id") WHERE "name_reports"."closed_at" is null;--> statement-breakpoint
CREATE INDEX "name_reports_by_reporter" ON "name_reports" USING btree ("from_zoo_id","reported_at");--> statement-breakpoint
CREATE INDEX "watches_by_variant" ON "watches" USING btree ("species","color_id");--> statement-breakpoint
CREATE INDEX "auctions_by_seller" ON "auctions" USING btree ("seller_zoo_id");--> statement-breakpoint
CREATE INDEX "open_auctions_by_rank" ON "auctions" USING btree ("rank") WHERE "auctions"."status" = 'open';--> statement-breakpoint
CREATE INDEX "open_auctions_by_end" ON "auctions" USING btree ("ends_tick") WHERE "auctions"."status" = 'open';--> statement-breakpoint
CREATE INDEX "open_auctions_by_leader" ON "auctions" USING btree ("leader_zoo_id") WHERE "auctions"."status" = 'open';--> statement-breakpoint
CREATE INDEX "bids_by_zoo" ON "bids" USING btree ("zoo_id");--> statement-breakpoint
CREATE INDEX "proposals_by_sender" ON "proposals" USING btree ("from_zoo_id","sent_tick");--> statement-breakpoint
CREATE INDEX "open_proposals_by_recipient" ON "proposals" USING btree ("to_zoo_id") WHERE "proposals"."status" = 'open';--> statement-breakpoint
CREATE INDEX "open_proposals_by_expiry" ON "proposals" USING btree ("expires_tick") WHERE "proposals"."status" = 'open';--> statement-breakpoint
CREATE INDEX "matings_by_zoo" ON "matings" USING btree ("zoo_id");--> statement-breakpoint
CREATE INDEX "matings_by_stud_zoo" ON "matings" USING btree ("stud_zoo_id");--> statement-breakpoint
CREATE INDEX "living_by_rarity" ON "animals" USING btree ("rarity","id") WHERE "animals"."ended_tick" is null;--> statement-breakpoint
CREATE INDEX "living_by_species" ON "animals" USING btree ("type","rarity","id") WHERE "animals"."ended_tick" is null;--> statement-breakpoint
CREATE INDEX "living_by_color" ON "animals" USING btree ("color_id","rarity","id") WHERE "animals"."ended_tick" is null;--> statement-breakpoint
CREATE INDEX "living_by_variant" ON "animals" USING btree ("type","color_id","rarity","id") WHERE "animals"."ended_tick" is null;--> statement-breakpoint
CREATE INDEX "studs" ON "animals" USING btree ("rarity","id") WHERE "animals"."stud_fee" is not null;--> statement-breakpoint
CREATE INDEX "animals_by_zoo" ON "animals" USING btree ("zoo_id","born_tick");--> statement-breakpoint
ALTER TABLE "animals" ADD CONSTRAINT "stud_is_at_home" CHECK ("animals"."stud_fee" is null or "animals"."whereabouts" = 'zoo');--> statement-breakpoint
-- The variants that were born of parents before there was a table for their first breeders.
INSERT INTO first_breeders (species, color_id, animal_id, zoo_id, tick)
SELECT DISTINCT ON (type, color_id) type, color_id, id, birth_zoo_id, born_tick
FROM animals WHERE parent_a_id IS NOT NULL ORDER BY type, color_id, born_tick, id;
