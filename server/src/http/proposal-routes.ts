import { ProposalJson, Proposals } from "@builazoo/shared/protocol/proposals";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { onlyRow } from "../db/database.ts";
import { readGoingPrices } from "../market/going-prices.ts";
import { findProposal, quoteProposals, readOpenProposals, type ShownProposal } from "../market/proposals/browse.ts";
import type { Living } from "../market/studbook/living.ts";
import { animalJson } from "./json.ts";
import { ById, type Call, type Route, route } from "./routes.ts";

export const PROPOSAL_ROUTES: readonly Route[] = [
  route(
    {
      name: "listProposals",
      summary: "Your open proposals, sent and received, newest first",
      method: "get",
      url: "/proposals",
      access: "player",
      answer: Proposals,
    },
    async (call) => ({ proposals: await jsonOf(call, await readOpenProposals(call.zoos.context.db.sql, call.zooId)) }),
  ),
  route(
    {
      name: "readProposal",
      summary: "One that you sent or received, open or not",
      method: "get",
      url: "/proposals/:id",
      access: "player",
      path: ById,
      answer: ProposalJson,
    },
    async (call) => {
      const proposal = await findProposal(call.zoos.context.db.sql, call.zooId, call.path.id);
      if (!proposal) throw new RefusalError(refuse("not_found", "This zoo never had such a proposal."));
      return onlyRow(await jsonOf(call, [proposal]));
    },
  ),
];

async function jsonOf({ zoos, zooId }: Call, shown: readonly ShownProposal[]): Promise<ProposalJson[]> {
  const { db, world } = zoos.context;
  const tick = world.clock.now();
  const [prices, limitOn] = [await readGoingPrices(db, tick), await quoteProposals(db, { zooId, tick }, shown)];
  const describe = (living: Living | undefined): ProposalJson["give_animal"] =>
    living
      ? { ...animalJson(living.animal, living.bornAt, living.whereabouts), going_price: prices.of(living.animal) }
      : null;
  return shown.map((proposal) => ({
    id: proposal.id,
    from_zoo_id: proposal.fromZooId,
    to_zoo_id: proposal.toZooId,
    other_zoo: proposal.otherZoo,
    give_animal_id: proposal.giveAnimalId,
    give_animal: describe(proposal.given),
    give_coins: proposal.giveCoins,
    take_animal_id: proposal.takeAnimalId,
    take_animal: describe(proposal.taken),
    take_coins: proposal.takeCoins,
    phrase: proposal.phrase,
    answer: proposal.answer,
    status: proposal.ending ?? (proposal.status === "open" ? "open" : "accepted"),
    counter_id: proposal.counterId,
    expires_at: proposal.expiresTick,
    limit: limitOn(proposal) ?? null,
  }));
}
