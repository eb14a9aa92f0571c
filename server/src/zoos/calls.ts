import { Command } from "@builazoo/shared/protocol/commands";
import { Refusal } from "@builazoo/shared/protocol/refusals";
import { Reply } from "@builazoo/shared/protocol/replies";
import { z } from "zod";
import { Zoo } from "../sim/zoo.ts";
import type { OpenZoo } from "./open-zoo.ts";
import { Identity } from "./running-zoo.ts";

/**
 * Something to be done with a zoo, by whichever process has it open. What goes in and comes out is JSON.
 * One whose answer is lost is run again, so it must be safe to repeat.
 */
export interface ZooCall<Input, Output> {
  readonly name: string;
  readonly input: z.ZodType<Input>;
  readonly output: z.ZodType<Output>;
  run(zoo: OpenZoo, input: Input): Promise<Output>;
}

/** A call on its way to another process. */
export const CallMessage = z.object({ call: z.string(), zooId: z.uuid(), input: z.unknown().optional() });
export type CallMessage = z.infer<typeof CallMessage>;

export const CallResult = z.union([z.object({ ok: z.literal(true), output: z.unknown().optional() }), Refusal]);
export type CallResult = z.infer<typeof CallResult>;

/** Gives nothing if that process does not answer. */
export type CallSender = (holder: string, sent: CallMessage) => Promise<CallResult | undefined>;

function plain(name: "touch" | "catchUp" | "save" | "close" | "erase"): ZooCall<void, void> {
  return { name, input: z.void(), output: z.void(), run: (zoo) => zoo[name]() };
}

export const TOUCH = plain("touch");
export const CATCH_UP = plain("catchUp");
export const SAVE = plain("save");
export const CLOSE = plain("close");
export const ERASE = plain("erase");

export const COMMAND: ZooCall<Command, Reply> = {
  name: "command",
  input: Command,
  output: Reply,
  run: (zoo, command) => zoo.command(command),
};

export const READ: ZooCall<void, { identity: Identity; zoo: Zoo }> = {
  name: "read",
  input: z.void(),
  output: z.object({ identity: Identity, zoo: Zoo }),
  run: async (zoo) => ({ zoo: await zoo.read(), identity: zoo.identity }),
};

export const PEEK: ZooCall<void, Readonly<Zoo>> = {
  name: "peek",
  input: z.void(),
  output: Zoo,
  run: (zoo) => zoo.peek(),
};
