ALTER TABLE "zoos" ADD COLUMN "sign" jsonb DEFAULT '{"board":"plain","mascot":null}'::jsonb NOT NULL;--> statement-breakpoint
CREATE INDEX "young_of_a" ON "animals" USING btree ("parent_a_id","born_tick") WHERE "animals"."parent_a_id" is not null;--> statement-breakpoint
CREATE INDEX "young_of_b" ON "animals" USING btree ("parent_b_id","born_tick") WHERE "animals"."parent_b_id" is not null;