import { leadingStrings, type Message, messageReader } from "./postgres-messages.ts";
import { type Line, Relay } from "./relay.ts";

export type Moment = "before" | "during" | "after";
export const COMMIT_FORMS = ["statement", "transaction"] as const;
export type CommitForm = (typeof COMMIT_FORMS)[number];

interface Trap {
  readonly moment: Moment;
  readonly form: CommitForm;
  readonly sprung: () => void;
}

const [QUICK_NOTICE, SLOW_NOTICE] = ["chaos: quick commit", "chaos: slow commit"];

/**
 * Has Postgres itself announce each command's commit, from within it, so that the relay need not understand any SQL.
 * One in 16 lingers there: after a cut, the game then tries again while the first try is still undecided.
 */
export const ANNOUNCE_COMMITS = `
  create function announce_commit() returns trigger language plpgsql as $$
  begin
    if new.command_id::text like '0%' then
      raise notice '${SLOW_NOTICE}';
      perform pg_sleep(0.05);
    else
      raise notice '${QUICK_NOTICE}';
    end if;
    return null;
  end $$;
  create constraint trigger commits_are_announced after insert on command_outcomes
  deferrable initially deferred for each row execute function announce_commit()`;

/** What the relay knows of one connection. */
interface Conversation {
  /** The text of each prepared statement, by its name. */
  readonly prepared: Map<string, string>;
  statement: string;
  /** That of the next commit. */
  form: CommitForm;
  isCommitting: boolean;
}

/** Stands between the game and Postgres, and cuts connections at a chosen moment of a commit. */
export class CommitRelay extends Relay {
  readonly cuts: Record<CommitForm, number> = { statement: 0, transaction: 0 };
  /** The statements that have been seen to commit. */
  private readonly committing = new Set<string>();
  private readonly traps = new Set<Trap>();

  /** Resolves once such a commit has been cut. */
  cutNext(moment: Moment, form: CommitForm): Promise<void> {
    return new Promise((sprung) => this.traps.add({ moment, form, sprung }));
  }

  disarm(): void {
    this.traps.clear();
  }

  protected carry(line: Line): void {
    const talk: Conversation = { prepared: new Map(), statement: "", form: "statement", isCommitting: false };
    const directions = [
      { from: line.client, to: line.server, read: messageReader("client"), momentOf: this.hearGame },
      { from: line.server, to: line.client, read: messageReader("server"), momentOf: this.hearPostgres },
    ];
    for (const { from, to, read, momentOf } of directions) {
      from.on("data", (chunk) => {
        const messages = read(chunk);
        if (messages.some((message) => this.spring(momentOf(talk, message), talk))) line.cut();
        else line.pass(to, Buffer.concat(messages.map(({ whole }) => whole)));
      });
    }
  }

  private readonly hearGame = (talk: Conversation, message: Message): Moment | undefined => {
    if (message.type === "P") talk.prepared.set(...leadingStrings(message));
    if (message.type === "B") talk.statement = talk.prepared.get(leadingStrings(message)[1]) ?? "";
    else if (message.type === "Q") talk.statement = message.body.toString();
    else return undefined;
    // Within a transaction, a statement that can commit by itself is only a step.
    return this.committing.has(keyOf(talk)) ? "before" : undefined;
  };

  private readonly hearPostgres = (talk: Conversation, { type, body }: Message): Moment | undefined => {
    if (type === "N" && (body.includes(QUICK_NOTICE) || body.includes(SLOW_NOTICE))) {
      talk.isCommitting = true;
      this.committing.add(keyOf(talk));
      return body.includes(SLOW_NOTICE) ? "during" : undefined;
    }
    if (type !== "Z") return undefined;
    // "Ready for query" is the first sure sign that the commit has landed.
    if (talk.isCommitting && this.trapFor("after", talk)) return "after";
    talk.isCommitting = false;
    talk.form = body.toString() === "I" ? "statement" : "transaction";
    return undefined;
  };

  private trapFor(moment: Moment, { form }: Conversation): Trap | undefined {
    return [...this.traps].find((trap) => trap.moment === moment && trap.form === form);
  }

  private spring(moment: Moment | undefined, talk: Conversation): boolean {
    const trap = moment && this.trapFor(moment, talk);
    if (!trap) return false;
    this.traps.delete(trap);
    this.cuts[trap.form]++;
    trap.sprung();
    return true;
  }
}

function keyOf({ form, statement }: Conversation): string {
  return `${form} ${statement}`;
}
