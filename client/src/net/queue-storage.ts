import { type Command, Id } from "@builazoo/shared/protocol/commands";
import { z } from "zod";

/** Only its outline is checked. Another release may have stored it, so the server is the judge of the rest. */
const Outline = z.object({ id: Id, type: z.string() });

/** Commands that are sent in turn, until one is refused. */
const Batch = z.object({
  id: Id,
  /** In milliseconds since 1970. It also gives the batches their order. */
  queued_at: z.number(),
  commands: z.array(z.custom<Command>((command) => Outline.safeParse(command).success)).readonly(),
});
export type Batch = z.infer<typeof Batch>;

/**
 * One zoo's unanswered commands, in the browser's storage. Each batch has a key of its own and never changes, so
 * that tabs cannot overwrite each other. Where storage is barred or full, nothing is kept.
 */
export class QueueStorage {
  constructor(private readonly prefix: string) {}

  /** The oldest first. */
  read(): Batch[] {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    return keys
      .filter((key) => key.startsWith(this.prefix))
      .flatMap((key) => attempt(() => Batch.parse(JSON.parse(localStorage.getItem(key) ?? ""))) ?? [])
      .sort((a, b) => a.queued_at - b.queued_at);
  }

  add(batch: Batch): void {
    attempt(() => localStorage.setItem(this.prefix + batch.id, JSON.stringify(batch)));
  }

  remove({ id }: Batch): void {
    attempt(() => localStorage.removeItem(this.prefix + id));
  }
}

function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
