import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import PQueue from "p-queue";
import { POSTGRES_CONNECTIONS } from "../db/open.ts";
import { steadyNow } from "../host/steady-time.ts";

/** A turn that lasts longer is waiting for a lease or catching up, and goes on without holding up the line. */
const LONGEST_TURN_MS = 500;
/** A page gives up after 15 seconds, and a room that is opened after that is opened for nobody. */
const LONGEST_WAIT_MS = 13_000;

/**
 * Lets requests for seats through a few at a time, in order. After a restart every page asks at once. Taken together,
 * they would fill the database's queue, and the first seats would lapse before their sockets could be let in.
 */
export class WaitingLine {
  private readonly turns = new PQueue({ concurrency: POSTGRES_CONNECTIONS });
  private readonly latestTurns = new Map<string, Promise<void>>();

  /** A player's requests join the line one after another, so that nobody can fill it alone. */
  wait<Result>(playerId: string, work: () => Promise<Result>): Promise<Result> {
    const deadline = steadyNow() + LONGEST_WAIT_MS;
    return new Promise((resolve, reject) => {
      const takeTurn = async (): Promise<void> => {
        if (steadyNow() > deadline) reject(new RefusalError(refuse("zoo_busy", "Many are joining. Try again.")));
        else await forATurn(work().then(resolve, reject));
      };
      const turn: Promise<void> = Promise.resolve(this.latestTurns.get(playerId)).then(async () => {
        await this.turns.add(takeTurn);
        if (this.latestTurns.get(playerId) === turn) this.latestTurns.delete(playerId);
      });
      this.latestTurns.set(playerId, turn);
    });
  }
}

function forATurn(work: Promise<void>): Promise<void> {
  return new Promise((end) => {
    const timer = setTimeout(end, LONGEST_TURN_MS);
    void work.then(() => end(clearTimeout(timer)));
  });
}
