import { z } from "zod";

const Line = z.object({ msg: z.string(), err: z.object({ message: z.string() }).optional() });
const LONGEST_KEY = 160;

/** Counts the game's warnings and errors by their words, as a first lead when a run fails. */
export class LogTally {
  readonly counts: Record<string, number> = {};

  add(line: string): void {
    const key = wordsOf(line)
      .replace(/[\da-f-]{36}|\d+/g, "#")
      .slice(0, LONGEST_KEY);
    this.counts[key] = (this.counts[key] ?? 0) + 1;
  }
}

function wordsOf(line: string): string {
  try {
    const { msg, err } = Line.parse(JSON.parse(line));
    return err ? `${msg}: ${err.message}` : msg;
  } catch {
    return line;
  }
}
