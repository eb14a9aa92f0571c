ALTER TABLE "offers" ADD COLUMN "color_id" smallint;--> statement-breakpoint
ALTER TABLE "offers" ADD COLUMN "rarity" smallint;--> statement-breakpoint
UPDATE offers SET color_id = a.color_id, rarity = a.rarity FROM animals a WHERE a.id = offers.animal_id AND offers.status = 'open';--> statement-breakpoint
CREATE INDEX "open_offers_by_traits" ON "offers" USING btree ("color_id","rarity","stage") WHERE "offers"."status" = 'open';