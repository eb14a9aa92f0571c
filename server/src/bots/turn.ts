import { randomUUID } from "node:crypto";
import { diceFrom } from "../sim/dice.ts";
import { PEEK, TOUCH } from "../zoos/calls.ts";
import type { Zoos } from "../zoos/zoos.ts";
import { isInAHand } from "./market-queries.ts";
import type { MarketView } from "./market-view.ts";
import type { Decision, Decisions, Habit, Situation } from "./strategy.ts";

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
  const { db, world } = zoos.context;
  const dice = diceFrom(world.seedFor(`turn of ${zooId} at tick ${world.clock.now()}`));
  const look = async (): Promise<Situation> => ({
    ...mind,
    ...(await marketView.read(zooId)),
    zoo: await zoos.ask(zooId, PEEK),
    dice,
  });
  await zoos.ask(zooId, TOUCH);
  let situation = await look();

  const moves: Move[] = [];
  const carryOut = async (decisions: Decisions): Promise<boolean> => {
    for (const decision of [decisions].flat()) {
      const { intention } = decision;
      // The rules let a seller change an offer that a player is dragging, but it would spoil the drag.
      if ("offer_id" in intention && (await isInAHand(db.sql, intention.offer_id))) return false;
      const reply = await zoos.submit(zooId, { id: randomUUID(), ...intention });
      moves.push({ ...decision, outcome: reply.ok ? "ok" : reply.code });
      marketView.note(intention);
      situation = await look();
      if (!reply.ok) return decision.otherwise !== undefined && carryOut(decision.otherwise);
    }
    return true;
  };

  for (const habit of habits) {
    for (let time = 0; time < habit.times; time++) {
      const decisions = habit.decide(situation);
      if (!decisions || !(await carryOut(decisions))) break;
    }
  }
  return moves;
}
