CREATE TABLE "admin_actions" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "admin_actions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"action" text NOT NULL,
	"zoo_id" uuid,
	"detail" jsonb NOT NULL,
	"done_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "anatomy" (
	"label" text PRIMARY KEY NOT NULL,
	"fields" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "books" (
	"label" text PRIMARY KEY NOT NULL,
	"fields" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "characteristics" (
	"label" text PRIMARY KEY NOT NULL,
	"fields" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "creatures" (
	"label" text PRIMARY KEY NOT NULL,
	"fields" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "etats" (
	"label" text PRIMARY KEY NOT NULL,
	"fields" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "psychologies" (
	"index" integer PRIMARY KEY NOT NULL,
	"label" varchar(50) NOT NULL,
	"desc" text NOT NULL,
	"book" varchar(20) NOT NULL,
	"page" integer NOT NULL,
	"prefix" varchar(20),
	CONSTRAINT "psychologies_label_unique" UNIQUE("label")
);
--> statement-breakpoint
CREATE TABLE "qualities" (
	"index" integer PRIMARY KEY NOT NULL,
	"label" varchar(50) NOT NULL,
	"desc" text NOT NULL,
	"book" varchar(20) NOT NULL,
	"page" integer NOT NULL,
	"type" varchar(20) NOT NULL,
	"subType" varchar(20) NOT NULL,
	"prefix" varchar(20) DEFAULT '',
	CONSTRAINT "qualities_label_unique" UNIQUE("label"),
	CONSTRAINT "quality_type_is_known" CHECK ("qualities"."type" in ('Atout', 'Défaut')),
	CONSTRAINT "quality_sub_type_is_known" CHECK ("qualities"."subType" in ('Arme', 'Armure'))
);
--> statement-breakpoint
CREATE TABLE "skills" (
	"label" text PRIMARY KEY NOT NULL,
	"fields" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "talents" (
	"label" text PRIMARY KEY NOT NULL,
	"fields" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "traits" (
	"label" text PRIMARY KEY NOT NULL,
	"fields" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trappings" (
	"label" text PRIMARY KEY NOT NULL,
	"fields" jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "login" text;--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "password_hash" text;--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "recovery_hash" text;--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "banned_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "admin_actions" ADD CONSTRAINT "admin_actions_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "tokens_by_account" ON "tokens" USING btree ("account_id");--> statement-breakpoint
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_one_per_login" UNIQUE("login");