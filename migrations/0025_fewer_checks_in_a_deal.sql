ALTER TABLE "deals" DROP CONSTRAINT "deals_escrow_id_escrows_id_fk";
--> statement-breakpoint
ALTER TABLE "hand_overs" DROP CONSTRAINT "hand_overs_deal_id_deals_id_fk";
--> statement-breakpoint
ALTER TABLE "hand_overs" DROP CONSTRAINT "hand_overs_animal_id_animals_id_fk";
