import { Subject } from "@builazoo/shared/protocol/events";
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
