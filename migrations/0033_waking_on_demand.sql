DROP INDEX "pressing_letters";--> statement-breakpoint
DROP INDEX "notices_to_push";--> statement-breakpoint
DROP INDEX "zoos_to_wake";--> statement-breakpoint
ALTER TABLE "zoos" ADD COLUMN "idle_check_tick" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX "letters_to_push" ON "inbox" USING btree ("due_tick") WHERE "inbox"."message" ->> 'type' in ('proposal_received', 'auction_won', 'auction_sold', 'offer_sold', 'variant_listed');--> statement-breakpoint
CREATE INDEX "sites_to_check" ON "zoos" USING btree ("idle_check_tick") WHERE "zoos"."has_site" and not "zoos"."is_bot" and "zoos"."status" <> 'deleted';--> statement-breakpoint
CREATE INDEX "pressing_letters" ON "inbox" USING btree ("zoo_id") WHERE ("inbox"."message" ->> 'type' = 'names_withdrawn' or "inbox"."message" ->> 'animal' is not null);--> statement-breakpoint
CREATE INDEX "notices_to_push" ON "notices" USING btree ("tick") WHERE not "notices"."is_read" and "notices"."event" ->> 'type' in ('proposal_received', 'auction_won', 'auction_sold', 'offer_sold', 'variant_listed');--> statement-breakpoint
CREATE INDEX "zoos_to_wake" ON "zoos" USING btree ("wake_tick") WHERE "zoos"."wake_tick" is not null;