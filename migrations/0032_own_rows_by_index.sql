DROP INDEX "zoos_by_attractiveness";--> statement-breakpoint
DROP INDEX "zoos_by_variants";--> statement-breakpoint
DROP INDEX "zoos_by_births";--> statement-breakpoint
DROP INDEX "zoos_by_renown";--> statement-breakpoint
DROP INDEX "zoos_by_week_renown";--> statement-breakpoint
ALTER TABLE "reserves" ADD COLUMN "animals" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "reserves" ADD COLUMN "zoos" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX "hand_overs_by_giver" ON "hand_overs" USING btree ("from_zoo_id");--> statement-breakpoint
CREATE INDEX "transfers_from_zoo" ON "transfers" USING btree ("from_zoo_id","id") WHERE "transfers"."from_zoo_id" is not null;--> statement-breakpoint
CREATE INDEX "transfers_to_zoo" ON "transfers" USING btree ("to_zoo_id","id") WHERE "transfers"."to_zoo_id" is not null;--> statement-breakpoint
CREATE INDEX "proposals_by_recipient" ON "proposals" USING btree ("to_zoo_id");--> statement-breakpoint
CREATE INDEX "residents_by_sender" ON "reserve_residents" USING btree ("zoo_id","week");--> statement-breakpoint
CREATE INDEX "residents_by_kin" ON "reserve_residents" USING gin ("kin_ids") WITH (fastupdate=off);--> statement-breakpoint
CREATE INDEX "matings_by_tick" ON "matings" USING btree ("tick");--> statement-breakpoint
CREATE INDEX "open_wanted_by_species" ON "wanted" USING btree ("species","rank") WHERE "wanted"."status" = 'open';--> statement-breakpoint
UPDATE reserves SET animals = sent.animals, zoos = sent.zoos
FROM (SELECT week, count(*) AS animals, count(DISTINCT zoo_id) AS zoos FROM reserve_residents GROUP BY week) sent
WHERE sent.week = reserves.week;
