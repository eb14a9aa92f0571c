ALTER TABLE "zoos" ADD COLUMN "variants" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "zoos" ADD COLUMN "births" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX "zoos_by_attractiveness" ON "zoos" USING btree ("attractiveness");--> statement-breakpoint
CREATE INDEX "zoos_by_variants" ON "zoos" USING btree ("variants");--> statement-breakpoint
CREATE INDEX "zoos_by_births" ON "zoos" USING btree ("births");--> statement-breakpoint
-- A zoo that rests is not stored again until its owner is back.
UPDATE zoos SET variants = (
  SELECT count(DISTINCT (animal ->> 'type', animal ->> 'colorId'))
  FROM json_array_elements(snapshot -> 'animals') animal
  WHERE (animal ->> 'incubation')::integer = 0
);
