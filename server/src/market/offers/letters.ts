import { Subject } from "@builazoo/shared/protocol/events";
import { Variant } from "@builazoo/shared/protocol/studbook";
import { z } from "zod";
import { collectSale, collectUnsold } from "../../sim/market/inputs.ts";
import { Count, letterType } from "../letters/letter.ts";

const AboutOffer = z.object({ offer_id: z.uuid() });

export const OFFER_SOLD = letterType(
  "offer_sold",
  AboutOffer.extend({ proceeds: Count }),
  (zoo, { offer_id, proceeds }) => [collectSale(zoo, offer_id, proceeds)],
);

export const OFFER_EXPIRED = letterType("offer_expired", AboutOffer, (zoo, { offer_id }) => [
  collectUnsold(zoo, offer_id),
]);

export const OFFER_RESERVED = letterType(
  "offer_reserved",
  AboutOffer.extend({ ...Subject.shape, price: Count }),
  (_zoo, fields) => [{ type: "offer_reserved", ...fields }],
);

export const VARIANT_LISTED = letterType(
  "variant_listed",
  AboutOffer.extend({ ...Variant.shape, price: Count }),
  (_zoo, fields) => [{ type: "variant_listed", ...fields }],
);
