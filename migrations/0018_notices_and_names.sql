CREATE TABLE "notices" (
	"zoo_id" uuid NOT NULL,
	"id" bigint GENERATED ALWAYS AS IDENTITY (sequence name "notices_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"tick" bigint NOT NULL,
	"event" jsonb NOT NULL,
	"is_read" boolean NOT NULL,
	CONSTRAINT "notices_zoo_id_id_pk" PRIMARY KEY("zoo_id","id")
);
--> statement-breakpoint
ALTER TABLE "animals" ADD COLUMN "name" text;--> statement-breakpoint
ALTER TABLE "inbox" ADD COLUMN "fault" text;--> statement-breakpoint
ALTER TABLE "zoos" ADD COLUMN "search_name" text;--> statement-breakpoint
ALTER TABLE "zoos" ADD COLUMN "stored_tick" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "notices" ADD CONSTRAINT "notices_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "unread_notices" ON "notices" USING btree ("zoo_id","id") WHERE not "notices"."is_read";--> statement-breakpoint
CREATE INDEX "pressing_letters" ON "inbox" USING btree ("zoo_id") WHERE "inbox"."message" ->> 'type' = 'names_withdrawn';--> statement-breakpoint
CREATE INDEX "reservations" ON "offers" USING btree ("reserved_for","listed_tick") WHERE "offers"."reserved_for" is not null;