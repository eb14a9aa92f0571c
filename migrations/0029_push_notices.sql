CREATE TABLE "push_keys" (
	"only" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"public_key" text NOT NULL,
	"private_key" text NOT NULL,
	CONSTRAINT "push_keys_is_one_row" CHECK ("push_keys"."only")
);
--> statement-breakpoint
CREATE TABLE "push_pacing" (
	"zoo_id" uuid PRIMARY KEY NOT NULL,
	"judged_up_to" bigint DEFAULT 0 NOT NULL,
	"sent_at" timestamp with time zone[] DEFAULT '{}' NOT NULL
);
--> statement-breakpoint
CREATE TABLE "push_subscriptions" (
	"endpoint" text PRIMARY KEY NOT NULL,
	"zoo_id" uuid NOT NULL,
	"token_sha256" text NOT NULL,
	"p256dh" text NOT NULL,
	"auth" text NOT NULL,
	"language" text NOT NULL,
	"site" text NOT NULL,
	"renewed_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "push_pacing" ADD CONSTRAINT "push_pacing_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_subscriptions" ADD CONSTRAINT "push_subscriptions_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "public"."zoos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_subscriptions" ADD CONSTRAINT "push_subscriptions_token_sha256_tokens_sha256_fk" FOREIGN KEY ("token_sha256") REFERENCES "public"."tokens"("sha256") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "push_subscriptions_by_zoo" ON "push_subscriptions" USING btree ("zoo_id");--> statement-breakpoint
CREATE INDEX "push_subscriptions_by_token" ON "push_subscriptions" USING btree ("token_sha256");--> statement-breakpoint
CREATE INDEX "notices_to_push" ON "notices" USING btree ("zoo_id","id") WHERE not "notices"."is_read" and "notices"."event" ->> 'type' in ('proposal_received', 'auction_won', 'auction_sold', 'offer_sold', 'variant_listed');