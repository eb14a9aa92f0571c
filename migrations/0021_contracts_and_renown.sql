CREATE TABLE "contracts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"zoo_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"species" text NOT NULL,
	"color_id" smallint,
	"least_rarity" smallint NOT NULL,
	"coins" integer NOT NULL,
	"renown" integer NOT NULL,
	"city" text NOT NULL,
	"offered_tick" bigint NOT NULL,
	"expires_tick" bigint NOT NULL,
	"recorded_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "animals" DROP CONSTRAINT "whereabouts_are_known";--> statement-breakpoint
ALTER TABLE "hand_overs" ADD COLUMN "destination" jsonb;--> statement-breakpoint
ALTER TABLE "zoos" ADD COLUMN "renown" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "zoos" ADD COLUMN "week_renown" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "zoos" ADD COLUMN "renown_week" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "zoos" ADD COLUMN "seen_tick" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "contracts" ADD CONSTRAINT "contracts_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "contracts_by_zoo" ON "contracts" USING btree ("zoo_id");--> statement-breakpoint
CREATE INDEX "zoos_by_renown" ON "zoos" USING btree ("renown");--> statement-breakpoint
CREATE INDEX "zoos_by_week_renown" ON "zoos" USING btree ("renown_week","week_renown");--> statement-breakpoint
ALTER TABLE "animals" ADD CONSTRAINT "whereabouts_are_known" CHECK ("animals"."whereabouts" in ('zoo', 'listed', 'truck', 'dead', 'released', 'city', 'reserve'));--> statement-breakpoint
UPDATE zoos SET
  seen_tick = greatest(0, least((snapshot ->> 'presentUntil')::bigint, (snapshot ->> 'worldTick')::bigint)),
  -- That of the rank which its levels need, as its snapshot will have once it is opened.
  renown = (
    SELECT coalesce(max(needs.renown[(snapshot -> 'levels' ->> facility)::integer]), 0)
    FROM (VALUES
      ('plot', ARRAY[0, 25, 70, 140, 320]), ('truck', ARRAY[0, 0, 45, 140]), ('reception', ARRAY[0, 0, 100, 250]),
      ('nursery', ARRAY[0, 0, 45, 190]), ('lab', ARRAY[0, 25, 100, 250]), ('research', ARRAY[0, 0, 45, 100]),
      ('shop', ARRAY[0, 0, 70, 190])
    ) AS needs (facility, renown)
  )
WHERE status <> 'deleted';
