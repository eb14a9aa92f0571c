import type { Census } from "@builazoo/shared/protocol/answers";
import { RateLimitError } from "../accounts/limits.ts";
import type { Sql } from "../db/database.ts";
import { KeptReading } from "../db/kept-reading.ts";
import { Turns } from "../db/turns.ts";
import { readCensus } from "../market/supply.ts";
import { readStandings, type Standings } from "../world/leaderboards.ts";
import { ZooDirectory } from "../world/zoo-directory.ts";
import type { ZooContext } from "../zoos/context.ts";

/** All exports count as one reader, so that a crowd who export together weigh no more than one player. */
const EXPORTS = "exports";
const RETRY_AFTER_SECONDS = { search: 1, export: 10 };

export type InTurn = <Result>(read: (sql: Sql) => Promise<Result>) => Promise<Result>;

/** What could keep the database busy: each such read either waits for its turn, or is shared by all who ask. */
export class HeavyReads {
  readonly census: KeptReading<Census>;
  readonly standings: KeptReading<Standings>;
  readonly directory: ZooDirectory;
  private readonly sql: Sql;
  private readonly turns: Turns;

  constructor({ db, world }: ZooContext) {
    this.sql = db.forHeavyReads;
    this.turns = new Turns(db.heavyReadsAtOnce);
    this.census = new KeptReading(() => readCensus(this.sql));
    this.standings = new KeptReading(() => readStandings(this.sql, world.clock.now()));
    this.directory = new ZooDirectory(this.sql);
  }

  async search<Result>(zooId: string, read: (sql: Sql) => Promise<Result>): Promise<Result> {
    return this.admitSearch(zooId)(read);
  }

  /** For a search that has work to do before its turn, which one that is refused should not cost. */
  admitSearch(zooId: string): InTurn {
    if (this.turns.isBehind(zooId)) throw new RateLimitError("too_frequent", RETRY_AFTER_SECONDS.search);
    return (read) => this.turns.take(zooId, () => read(this.sql));
  }

  /** An export takes many turns, and is refused only before its first. */
  admitExport(): InTurn {
    if (this.turns.isBehind(EXPORTS)) throw new RateLimitError("too_many_exports", RETRY_AFTER_SECONDS.export);
    return (read) => this.turns.take(EXPORTS, () => read(this.sql));
  }
}
