CREATE INDEX "open_offers_by_price" ON "offers" USING btree ("price","rank" DESC NULLS FIRST) WHERE "offers"."status" = 'open';--> statement-breakpoint
CREATE INDEX "open_offers_by_species" ON "offers" USING btree ("species","price") WHERE "offers"."status" = 'open';--> statement-breakpoint
CREATE INDEX "zoos_by_place" ON "zoos" USING gist (point("x", "y"));