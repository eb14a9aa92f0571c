CREATE TABLE "reserve_residents" (
	"animal_id" uuid PRIMARY KEY NOT NULL,
	"rank" bigint GENERATED ALWAYS AS IDENTITY (sequence name "reserve_residents_rank_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"week" integer NOT NULL,
	"zoo_id" uuid NOT NULL,
	"kin_ids" uuid[] NOT NULL,
	"points" smallint NOT NULL,
	"renown" smallint NOT NULL,
	"arrival_tick" bigint NOT NULL,
	"adult_tick" bigint NOT NULL,
	CONSTRAINT "resident_counts" CHECK ("reserve_residents"."points" > 0)
);
--> statement-breakpoint
CREATE TABLE "reserves" (
	"week" integer PRIMARY KEY NOT NULL,
	"biome" smallint NOT NULL,
	"x" integer NOT NULL,
	"y" integer NOT NULL,
	"points" integer DEFAULT 0 NOT NULL,
	"goal" integer NOT NULL,
	"counted_tick" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "reserve_residents" ADD CONSTRAINT "reserve_residents_animal_id_animals_id_fk" FOREIGN KEY ("animal_id") REFERENCES "public"."animals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reserve_residents" ADD CONSTRAINT "reserve_residents_week_reserves_week_fk" FOREIGN KEY ("week") REFERENCES "public"."reserves"("week") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reserve_residents" ADD CONSTRAINT "reserve_residents_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "residents_by_week" ON "reserve_residents" USING btree ("week","rank");