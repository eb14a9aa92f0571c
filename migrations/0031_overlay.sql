CREATE TABLE "overlay_patches" (
	"zoo_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"patch" json NOT NULL,
	CONSTRAINT "overlay_patches_zoo_id_number_pk" PRIMARY KEY("zoo_id","number")
);
--> statement-breakpoint
ALTER TABLE "zoos" ADD COLUMN "patches" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
DROP FUNCTION IF EXISTS store_zoo;
