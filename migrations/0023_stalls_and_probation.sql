ALTER TABLE "offers" ADD COLUMN "favour" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "wanted" ADD COLUMN "favour" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX "open_wanted_favours" ON "wanted" USING btree ("buyer_zoo_id") WHERE "wanted"."status" = 'open' and "wanted"."favour" > 0;