DROP FUNCTION store_zoo, settle_purchase, settle_trade, weigh_favour, claim_offer;
DROP TYPE trade_terms;
--> statement-breakpoint
CREATE TABLE "escrows" (
	"id" uuid PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"zoo_id" uuid NOT NULL,
	"for_zoo_id" uuid,
	"coins" integer NOT NULL,
	"animal_id" uuid,
	"animal" jsonb
);
CREATE TABLE "deals" (
	"id" uuid PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"escrow_id" uuid,
	"seller" text NOT NULL,
	"seller_zoo_id" uuid,
	"buyer" text NOT NULL,
	"buyer_zoo_id" uuid,
	"price" integer NOT NULL,
	"fee" integer NOT NULL,
	"is_private" boolean NOT NULL,
	"tick" bigint NOT NULL,
	"settled_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "one_deal_per_escrow" UNIQUE("escrow_id"),
	CONSTRAINT "fee_is_within_price" CHECK ("deals"."fee" between 0 and "deals"."price"),
	CONSTRAINT "selling_zoo_is_named" CHECK (("deals"."seller" = 'zoo') = ("deals"."seller_zoo_id" is not null)),
	CONSTRAINT "buying_zoo_is_named" CHECK (("deals"."buyer" = 'zoo') = ("deals"."buyer_zoo_id" is not null))
);
CREATE TABLE "hand_overs" (
	"deal_id" uuid NOT NULL,
	"animal_id" uuid NOT NULL,
	"rank" bigint GENERATED ALWAYS AS IDENTITY (sequence name "hand_overs_rank_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"from_zoo_id" uuid NOT NULL,
	"to_zoo_id" uuid,
	"animal" jsonb NOT NULL,
	"species" text NOT NULL,
	"value" integer NOT NULL,
	"tick" bigint NOT NULL,
	"due_tick" bigint NOT NULL,
	"delivered_at" timestamp with time zone,
	CONSTRAINT "hand_overs_animal_id_deal_id_pk" PRIMARY KEY("animal_id","deal_id")
);
--> statement-breakpoint
-- Every id stays as it is. A filled order had an offer that was never on the market, whose id its deal now has.
INSERT INTO escrows (id, kind, zoo_id, for_zoo_id, coins, animal_id, animal)
SELECT id, 'offer', seller_zoo_id, reserved_for, 0, animal_id, animal FROM offers o
WHERE NOT EXISTS (SELECT FROM wanted w WHERE w.offer_id = o.id)
UNION ALL
SELECT id, 'wanted', buyer_zoo_id, NULL, price, NULL, NULL FROM wanted;

INSERT INTO deals (id, kind, escrow_id, seller, seller_zoo_id, buyer, buyer_zoo_id, price, fee, is_private, tick, settled_at)
SELECT o.id, CASE WHEN w.id IS NULL THEN 'offer' ELSE 'wanted' END, coalesce(w.id, o.id), 'zoo', o.seller_zoo_id,
  'zoo', t.buyer_zoo_id, o.price, t.fee, o.reserved_for IS NOT NULL, o.closed_tick, t.traded_at
FROM trades t JOIN offers o ON o.id = t.offer_id LEFT JOIN wanted w ON w.offer_id = o.id;

INSERT INTO hand_overs (deal_id, animal_id, from_zoo_id, to_zoo_id, animal, species, value, tick, due_tick, delivered_at)
SELECT o.id, o.animal_id, o.seller_zoo_id, t.buyer_zoo_id, o.animal, o.species, o.value, o.closed_tick, t.due_tick, t.delivered_at
FROM trades t JOIN offers o ON o.id = t.offer_id
ORDER BY o.closed_tick, o.rank;

DROP TABLE trades;
--> statement-breakpoint
ALTER TABLE animals DROP CONSTRAINT animal_has_one_holder, DROP CONSTRAINT animals_offer_id_offers_id_fk, ADD COLUMN deal_id uuid;
ALTER TABLE animals RENAME offer_id TO escrow_id;
UPDATE animals SET deal_id = escrow_id, escrow_id = NULL WHERE whereabouts = 'truck';
ALTER TABLE animals ADD CONSTRAINT animal_has_one_holder
  CHECK ((whereabouts = 'listed') = (escrow_id IS NOT NULL) AND (whereabouts = 'truck') = (deal_id IS NOT NULL));

ALTER TABLE transfers DROP CONSTRAINT transfers_offer_id_offers_id_fk, DROP CONSTRAINT transfers_wanted_id_wanted_id_fk;
ALTER TABLE transfers RENAME offer_id TO deal_id;
ALTER TABLE transfers RENAME wanted_id TO escrow_id;

ALTER TABLE favours DROP CONSTRAINT favours_offer_id_offers_id_fk;
ALTER TABLE favours RENAME offer_id TO deal_id;

ALTER TABLE wanted DROP CONSTRAINT filled_by_an_offer, DROP COLUMN offer_id, ADD COLUMN closed_at timestamp with time zone;

DELETE FROM offers o WHERE NOT EXISTS (SELECT FROM escrows e WHERE e.id = o.id);
ALTER TABLE offers DROP COLUMN animal;
DROP INDEX sales_by_tick, sales_by_species, sales_by_animal;
--> statement-breakpoint
ALTER TABLE "animals" ADD CONSTRAINT "animals_escrow_id_escrows_id_fk" FOREIGN KEY ("escrow_id") REFERENCES "escrows" ("id");
ALTER TABLE "animals" ADD CONSTRAINT "animals_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "deals" ("id");
ALTER TABLE "deals" ADD CONSTRAINT "deals_escrow_id_escrows_id_fk" FOREIGN KEY ("escrow_id") REFERENCES "escrows" ("id");
ALTER TABLE "deals" ADD CONSTRAINT "deals_seller_zoo_id_zoos_id_fk" FOREIGN KEY ("seller_zoo_id") REFERENCES "zoos" ("id");
ALTER TABLE "deals" ADD CONSTRAINT "deals_buyer_zoo_id_zoos_id_fk" FOREIGN KEY ("buyer_zoo_id") REFERENCES "zoos" ("id");
ALTER TABLE "escrows" ADD CONSTRAINT "escrows_zoo_id_zoos_id_fk" FOREIGN KEY ("zoo_id") REFERENCES "zoos" ("id");
ALTER TABLE "escrows" ADD CONSTRAINT "escrows_for_zoo_id_zoos_id_fk" FOREIGN KEY ("for_zoo_id") REFERENCES "zoos" ("id");
ALTER TABLE "escrows" ADD CONSTRAINT "escrows_animal_id_animals_id_fk" FOREIGN KEY ("animal_id") REFERENCES "animals" ("id");
ALTER TABLE "favours" ADD CONSTRAINT "favours_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "deals" ("id");
ALTER TABLE "hand_overs" ADD CONSTRAINT "hand_overs_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "deals" ("id");
ALTER TABLE "hand_overs" ADD CONSTRAINT "hand_overs_animal_id_animals_id_fk" FOREIGN KEY ("animal_id") REFERENCES "animals" ("id");
ALTER TABLE "transfers" ADD CONSTRAINT "transfers_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "deals" ("id");
ALTER TABLE "transfers" ADD CONSTRAINT "transfers_escrow_id_escrows_id_fk" FOREIGN KEY ("escrow_id") REFERENCES "escrows" ("id");
ALTER TABLE "offers" ADD CONSTRAINT "offers_id_escrows_id_fk" FOREIGN KEY ("id") REFERENCES "escrows" ("id");
ALTER TABLE "wanted" ADD CONSTRAINT "wanted_id_escrows_id_fk" FOREIGN KEY ("id") REFERENCES "escrows" ("id");
CREATE INDEX "escrows_by_zoo" ON "escrows" USING btree ("zoo_id");
CREATE INDEX "hand_overs_by_tick" ON "hand_overs" USING btree ("tick","rank");
CREATE INDEX "hand_overs_by_species" ON "hand_overs" USING btree ("species","tick");
