CREATE SEQUENCE "public"."settler_numbers" INCREMENT BY 1 MINVALUE 0 MAXVALUE 9223372036854775807 START WITH 0 CACHE 1;--> statement-breakpoint
CREATE TABLE "accounts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "animals" (
	"id" uuid PRIMARY KEY NOT NULL,
	"zoo_id" uuid NOT NULL,
	"whereabouts" text NOT NULL,
	"offer_id" uuid,
	"type" text NOT NULL,
	"rarity" smallint NOT NULL,
	"color_id" smallint NOT NULL,
	"parent_a_id" uuid,
	"parent_b_id" uuid,
	"birth_zoo_id" uuid NOT NULL,
	"born_tick" bigint NOT NULL,
	"born_at" timestamp with time zone DEFAULT now() NOT NULL,
	"death_cause" text,
	"ended_tick" bigint,
	"ended_at" timestamp with time zone,
	CONSTRAINT "whereabouts_are_known" CHECK ("animals"."whereabouts" in ('zoo', 'listed', 'truck', 'dead', 'released')),
	CONSTRAINT "animal_has_one_holder" CHECK (("animals"."whereabouts" in ('listed', 'truck')) = ("animals"."offer_id" is not null)),
	CONSTRAINT "death_has_a_cause" CHECK (("animals"."whereabouts" = 'dead') = ("animals"."death_cause" is not null))
);
--> statement-breakpoint
CREATE TABLE "bots" (
	"number" integer PRIMARY KEY NOT NULL,
	"zoo_id" uuid NOT NULL,
	"wake_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "bots_one_per_zoo" UNIQUE("zoo_id")
);
--> statement-breakpoint
CREATE TABLE "command_outcomes" (
	"zoo_id" uuid NOT NULL,
	"command_id" uuid NOT NULL,
	"fingerprint" text NOT NULL,
	"reply" json NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "command_outcomes_zoo_id_command_id_pk" PRIMARY KEY("zoo_id","command_id")
);
--> statement-breakpoint
CREATE TABLE "inbox" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "inbox_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"zoo_id" uuid NOT NULL,
	"due_tick" bigint NOT NULL,
	"message" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "map_changes" (
	"zoo_id" uuid NOT NULL,
	"transaction_id" bigint DEFAULT pg_current_xact_id()::text::bigint NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "offers" (
	"id" uuid PRIMARY KEY NOT NULL,
	"rank" bigint GENERATED ALWAYS AS IDENTITY (sequence name "offers_rank_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"seller_zoo_id" uuid NOT NULL,
	"animal_id" uuid NOT NULL,
	"animal" jsonb NOT NULL,
	"price" integer NOT NULL,
	"status" text NOT NULL,
	"listed_tick" bigint NOT NULL,
	"listed_at" timestamp with time zone DEFAULT now() NOT NULL,
	"closed_tick" bigint,
	"closed_at" timestamp with time zone,
	CONSTRAINT "price_is_positive" CHECK ("offers"."price" > 0),
	CONSTRAINT "status_is_known" CHECK ("offers"."status" in ('open', 'sold', 'cancelled'))
);
--> statement-breakpoint
CREATE TABLE "purses" (
	"zoo_id" uuid PRIMARY KEY NOT NULL,
	"coins" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "purse_not_below_zero" CHECK ("purses"."coins" >= 0)
);
--> statement-breakpoint
CREATE TABLE "tokens" (
	"sha256" text PRIMARY KEY NOT NULL,
	"account_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trades" (
	"offer_id" uuid PRIMARY KEY NOT NULL,
	"buyer_zoo_id" uuid NOT NULL,
	"fee" integer NOT NULL,
	"due_tick" bigint NOT NULL,
	"traded_at" timestamp with time zone DEFAULT now() NOT NULL,
	"delivered_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "transfers" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "transfers_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"from_account" text NOT NULL,
	"from_zoo_id" uuid,
	"to_account" text NOT NULL,
	"to_zoo_id" uuid,
	"amount" bigint NOT NULL,
	"reason" text NOT NULL,
	"offer_id" uuid,
	"tick" bigint NOT NULL,
	"posted_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "transfer_is_positive" CHECK ("transfers"."amount" > 0),
	CONSTRAINT "debited_purse_is_named" CHECK (("transfers"."from_account" = 'purse') = ("transfers"."from_zoo_id" is not null)),
	CONSTRAINT "credited_purse_is_named" CHECK (("transfers"."to_account" = 'purse') = ("transfers"."to_zoo_id" is not null))
);
--> statement-breakpoint
CREATE TABLE "world" (
	"only" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"seed" text NOT NULL,
	"origin_tick" double precision NOT NULL,
	"origin_at" timestamp with time zone DEFAULT now() NOT NULL,
	"time_scale" double precision NOT NULL,
	CONSTRAINT "world_is_one_row" CHECK ("world"."only")
);
--> statement-breakpoint
CREATE TABLE "zoos" (
	"id" uuid PRIMARY KEY NOT NULL,
	"owner_id" uuid NOT NULL,
	"name" text NOT NULL,
	"is_bot" boolean NOT NULL,
	"x" integer NOT NULL,
	"y" integer NOT NULL,
	"attractiveness" integer NOT NULL,
	"reproduction" integer NOT NULL,
	"plot_level" integer NOT NULL,
	"snapshot_version" integer NOT NULL,
	"snapshot" json NOT NULL,
	"wake_tick" bigint,
	"epoch" bigint DEFAULT 0 NOT NULL,
	"lease_holder" uuid,
	"lease_until" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "zoos_one_per_owner" UNIQUE("owner_id")
);
--> statement-breakpoint
ALTER TABLE "animals" ADD CONSTRAINT "animals_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "animals" ADD CONSTRAINT "animals_offer_id_offers_id_fk" FOREIGN KEY ("offer_id") REFERENCES "public"."offers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "animals" ADD CONSTRAINT "animals_parent_a_id_animals_id_fk" FOREIGN KEY ("parent_a_id") REFERENCES "public"."animals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "animals" ADD CONSTRAINT "animals_parent_b_id_animals_id_fk" FOREIGN KEY ("parent_b_id") REFERENCES "public"."animals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "animals" ADD CONSTRAINT "animals_birth_zoo_id_zoos_id_fk" FOREIGN KEY ("birth_zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bots" ADD CONSTRAINT "bots_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "command_outcomes" ADD CONSTRAINT "command_outcomes_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox" ADD CONSTRAINT "inbox_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "offers" ADD CONSTRAINT "offers_seller_zoo_id_zoos_id_fk" FOREIGN KEY ("seller_zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "offers" ADD CONSTRAINT "offers_animal_id_animals_id_fk" FOREIGN KEY ("animal_id") REFERENCES "public"."animals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "purses" ADD CONSTRAINT "purses_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tokens" ADD CONSTRAINT "tokens_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trades" ADD CONSTRAINT "trades_offer_id_offers_id_fk" FOREIGN KEY ("offer_id") REFERENCES "public"."offers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trades" ADD CONSTRAINT "trades_buyer_zoo_id_zoos_id_fk" FOREIGN KEY ("buyer_zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transfers" ADD CONSTRAINT "transfers_from_zoo_id_purses_zoo_id_fk" FOREIGN KEY ("from_zoo_id") REFERENCES "public"."purses"("zoo_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transfers" ADD CONSTRAINT "transfers_to_zoo_id_purses_zoo_id_fk" FOREIGN KEY ("to_zoo_id") REFERENCES "public"."purses"("zoo_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transfers" ADD CONSTRAINT "transfers_offer_id_offers_id_fk" FOREIGN KEY ("offer_id") REFERENCES "public"."offers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "zoos" ADD CONSTRAINT "zoos_owner_id_accounts_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "animals_by_zoo" ON "animals" USING btree ("zoo_id");--> statement-breakpoint
CREATE INDEX "command_outcomes_by_age" ON "command_outcomes" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "inbox_by_zoo" ON "inbox" USING btree ("zoo_id");--> statement-breakpoint
CREATE INDEX "map_changes_by_transaction" ON "map_changes" USING btree ("transaction_id");--> statement-breakpoint
CREATE UNIQUE INDEX "one_open_offer_per_animal" ON "offers" USING btree ("animal_id") WHERE "offers"."status" = 'open';--> statement-breakpoint
CREATE INDEX "open_offers_by_seller" ON "offers" USING btree ("seller_zoo_id","rank") WHERE "offers"."status" = 'open';--> statement-breakpoint
CREATE INDEX "open_offers_by_rank" ON "offers" USING btree ("rank") WHERE "offers"."status" = 'open';--> statement-breakpoint
CREATE INDEX "zoos_to_wake" ON "zoos" USING btree ("wake_tick");