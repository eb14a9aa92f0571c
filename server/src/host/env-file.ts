import { readFile } from "node:fs/promises";
import { parse } from "dotenv";
import { HostError } from "./host-error.ts";
import { decodeText, splitLines } from "./text.ts";

export type Variables = Readonly<Record<string, string | undefined>>;

/** One line of the form NAME=value. */
export interface Assignment {
  readonly name: string;
  readonly value: string;
  /** All that follows the sign, with its quotes and its comment. */
  readonly written: string;
}

export interface EnvFileRules {
  /** The names that are checked. The others may belong to another program. */
  readonly names: readonly string[];
  /** Those among them whose value may hold a space and then a #. */
  readonly secrets: readonly string[];
  /** Ends a sentence that starts with the name. */
  readonly otherFault?: (assignment: Assignment) => string | undefined;
}

const BLANK_OR_COMMENT = /^\s*(#|$)/;
const QUOTES = ["", "'", '"', "`"];

/**
 * `dotenv` reports nothing: it drops a line that it cannot read, and ends a value at a #. So what it gives is compared
 * with what is written. A fault names its line, and never quotes it. A missing file is an empty one.
 */
export async function parseEnvFile(path: string, rules: EnvFileRules): Promise<Variables> {
  const content = await decodeText(await readBytes(path), path);
  // Not Node's own parser, which loses the setting that follows a line of spaces.
  const variables = parse(content);
  const continuations = Object.values(variables).flatMap((value) => splitLines(value).slice(1));

  const faults = splitLines(content).flatMap((line, index) => {
    const place = `${path}, line ${index + 1}`;
    const assignment = assignmentOn(line);
    if (!assignment) {
      const isHarmless = BLANK_OR_COMMENT.test(line) || continuations.includes(line.replace(/['"`]\s*(#.*)?$/, ""));
      return isHarmless ? [] : `${place}: this is not of the form NAME=value. Mend it, or start it with #.`;
    }
    const fault = rules.names.includes(assignment.name) && faultOf(assignment, variables, rules);
    return fault ? `${place}: ${assignment.name} ${fault}.` : [];
  });
  if (faults.length > 0) throw new HostError(faults.join("\n"));
  return variables;
}

function readBytes(path: string): Promise<Buffer> {
  return readFile(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return Buffer.alloc(0);
    throw new HostError(`${path} cannot be read: ${error.message}.`);
  });
}

function assignmentOn(line: string): Assignment | undefined {
  const [entry] = Object.entries(parse(line));
  return entry && { name: entry[0], value: entry[1], written: line.replace(/^[^=:]*[=:]/, "") };
}

function faultOf(assignment: Assignment, variables: Variables, rules: EnvFileRules): string | undefined {
  const { name, value, written } = assignment;
  const comment = rules.secrets.includes(name) ? /^\s+#(\s|$)/ : /^\s+#/;
  if (/^['"`]/.test(value) && written.trim().startsWith(value)) return "has a quote that does not enclose its value";
  if (!isWhole(assignment, comment)) {
    return written.includes("#")
      ? "would be cut at its #. Put the value in single quotes, or a space on each side of a # that starts a comment"
      : "would be changed by its backslash. Put the value in single quotes";
  }
  if (value !== "" && value !== variables[name]) {
    return "would be lost: it is given again further down, or a quote above it is left open";
  }
  return rules.otherFault?.(assignment);
}

/** Whether the line holds nothing but the value, its quotes and a comment. */
function isWhole({ value, written }: Assignment, comment: RegExp): boolean {
  return QUOTES.some((quote) => {
    const quoted = quote + value + quote;
    const start = written.indexOf(quoted);
    if (start < 0 || written.slice(0, start).trim() !== "") return false;
    const rest = written.slice(start + quoted.length);
    return rest.trim() === "" || comment.test(rest);
  });
}
