import { randomUUID } from "node:crypto";
import type { Intention } from "@builazoo/shared/protocol/commands";
import { diceFrom } from "../sim/dice.ts";
import type { Zoo } from "../sim/zoo.ts";
import { PEEK, TOUCH } from "../zoos/calls.ts";
import type { Zoos } from "../zoos/zoos.ts";
import type { MarketView } from "./market-view.ts";
import type { Decision, Habit, Situation } from "./strategy.ts";

export interface Player extends Pick<Situation, "strategy" | "lines" | "tuning"> {
  readonly zooId: string;
  readonly habits: readonly Habit[];
}

export interface Move extends Decision {
  /** "ok", or the code of the refusal. */
  readonly outcome: string;
}

/** Looks, decides, and sends a player's commands down a player's path. After a refusal it goes on to its next habit. */
export async function playTurn(
  zoos: Zoos,
  marketView: MarketView,
  { zooId, habits, ...mind }: Player,
): Promise<Move[]> {
  const look = (): Promise<Zoo> => zoos.ask(zooId, PEEK);
  await zoos.ask(zooId, TOUCH);
  const zoo = await look();
  const dice = diceFrom(zoos.context.world.seedFor(`turn of ${zooId} at tick ${zoo.tick}`));
  let situation: Situation = { ...mind, ...(await marketView.read(zoo)), zoo, dice };

  const moves: Move[] = [];
  for (const habit of habits) {
    for (let time = 0; time < habit.times; time++) {
      const decision = habit.decide(situation);
      if (!decision) break;
      const reply = await zoos.submit(zooId, { id: randomUUID(), ...decision.intention });
      moves.push({ ...decision, outcome: reply.ok ? "ok" : reply.code });
      situation = { ...after(decision.intention, situation), zoo: await look() };
      if (!reply.ok) break;
    }
  }
  return moves;
}

/** What it has taken from the market, or has tried to. */
function after(intention: Intention, situation: Situation): Situation {
  const { offers, wanted, recentSellers } = situation;
  if (intention.type === "fill_wanted") {
    return { ...situation, wanted: wanted.filter(({ id }) => id !== intention.wanted_id) };
  }
  const bought = intention.type === "buy_offer" && offers.find(({ id }) => id === intention.offer_id);
  if (!bought) return situation;
  return {
    ...situation,
    offers: offers.filter((offer) => offer !== bought),
    recentSellers: [...recentSellers, bought.seller.id],
  };
}
