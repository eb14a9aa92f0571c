CREATE TABLE "checked_point" (
	"only" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"transfer_id" bigint NOT NULL,
	"checked_at" timestamp with time zone,
	CONSTRAINT "checked_point_is_one_row" CHECK ("checked_point"."only")
);
--> statement-breakpoint
ALTER TABLE "animals" ADD COLUMN "is_summed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "deals" ADD COLUMN "is_summed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "escrows" ADD COLUMN "is_summed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "active_days" ADD COLUMN "is_summed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "contracts" ADD COLUMN "is_summed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "reserve_residents" ADD COLUMN "is_summed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "matings" ADD COLUMN "is_summed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX "unsummed_animals" ON "animals" USING btree ("whereabouts") WHERE not "animals"."is_summed";--> statement-breakpoint
CREATE INDEX "unsummed_deals" ON "deals" USING btree ("tick") WHERE not "deals"."is_summed";--> statement-breakpoint
CREATE INDEX "unsummed_escrows" ON "escrows" USING btree ("kind") WHERE not "escrows"."is_summed";--> statement-breakpoint
CREATE INDEX "hand_overs_by_deal" ON "hand_overs" USING btree ("deal_id");--> statement-breakpoint
CREATE INDEX "unsummed_active_days" ON "active_days" USING btree ("day") WHERE not "active_days"."is_summed";--> statement-breakpoint
CREATE INDEX "auctions_by_start" ON "auctions" USING btree ("started_at");--> statement-breakpoint
CREATE INDEX "unsummed_contracts" ON "contracts" USING btree ("expires_tick") WHERE not "contracts"."is_summed";--> statement-breakpoint
CREATE INDEX "unsummed_residents" ON "reserve_residents" USING btree ("week") WHERE not "reserve_residents"."is_summed";--> statement-breakpoint
CREATE INDEX "unsummed_matings" ON "matings" USING btree ("tick") WHERE not "matings"."is_summed";--> statement-breakpoint
ALTER TABLE "animals" ADD CONSTRAINT "living_are_not_summed" CHECK (not "animals"."is_summed" or ("animals"."whereabouts" not in ('zoo', 'listed', 'truck') and "animals"."ended_tick" is not null));--> statement-breakpoint
INSERT INTO "checked_point" ("transfer_id") VALUES (0);
