import { z } from "zod";
import { PHRASES } from "../catalog/phrases.ts";
import { Limit } from "../rules/market/favours.ts";
import { ENDINGS } from "../rules/market/proposals.ts";
import { Address, AnimalJson } from "./answers.ts";

const Phrase = z.enum(PHRASES).nullable();
const AnimalNow = AnimalJson.extend({ going_price: z.int() }).nullable().describe("As it is now, unless it is gone");

/** It never changes: a counter-proposal is another one. `give` and `take` are the sender's. */
export const ProposalJson = z.object({
  id: z.uuid(),
  from_zoo_id: z.uuid(),
  to_zoo_id: z.uuid(),
  other_zoo: Address.nullable().describe("Null once it has left the map"),
  give_animal_id: z.uuid().nullable(),
  give_animal: AnimalNow,
  give_coins: z.int(),
  take_animal_id: z.uuid().nullable(),
  take_animal: AnimalNow,
  take_coins: z.int(),
  phrase: Phrase,
  answer: Phrase,
  status: z.enum(["open", "accepted", ...ENDINGS]),
  counter_id: z.uuid().nullable().describe("The proposal that replaced it"),
  expires_at: z.int(),
  limit: Limit.nullable().describe("What bars you from accepting it"),
});
export type ProposalJson = z.infer<typeof ProposalJson>;

export const Proposals = z.object({ proposals: z.array(ProposalJson) });
export type Proposals = z.infer<typeof Proposals>;
