import { z } from "zod";
import { ColorId } from "../rules/animals/animal.ts";
import { Allowance, Limit } from "../rules/market/favours.ts";
import { Demand } from "../rules/market/going-price.ts";
import { OfferJson, OfferPage, PriceHistory, WantedJson, WantedPage } from "./answers.ts";

// The market's answers, with what the zoo that asks should know before it acts.

export const QuotedOffer = OfferJson.extend({
  going_price: z.int(),
  alive: Demand.shape.alive,
  limit: Limit.nullable().describe("What bars you from buying it at this price"),
});
export type QuotedOffer = z.infer<typeof QuotedOffer>;

export const QuotedOfferPage = OfferPage.extend({ offers: z.array(QuotedOffer) });

export const QuotedWanted = WantedJson.extend({
  going_price: z.int().describe("Of the cheapest animal that would do"),
  favour: z.int().describe("By how much a buyer on probation bid over that"),
  buyer_can_receive: z.int().nullable().describe("Its `can_receive`, or null for a bot, with which any price will do"),
});
export type QuotedWanted = z.infer<typeof QuotedWanted>;

export const QuotedWantedPage = WantedPage.extend({ wanted: z.array(QuotedWanted) });

export const SpeciesPrices = PriceHistory.extend({
  variants: z
    .array(
      Demand.extend({
        color_id: ColorId,
        going_prices: z.array(z.int()).describe("Of a mature animal in full health, from one star to five"),
      }),
    )
    .describe("Every colour, in order"),
});
export type SpeciesPrices = z.infer<typeof SpeciesPrices>;

export const OwnAllowance = Allowance.extend({
  renews_at: z.int().describe("The world tick at which the next week starts"),
});
export type OwnAllowance = z.infer<typeof OwnAllowance>;
