import { z } from "zod";

export const BOARDS = ["week_renown", "renown", "attractiveness", "variants", "births"] as const;
export type BoardName = (typeof BOARDS)[number];

/** Zoos with the same score share a rank. */
const Standing = z.object({ rank: z.int(), zoo_id: z.uuid(), name: z.string(), is_bot: z.boolean(), score: z.int() });
export type Standing = z.infer<typeof Standing>;

const Board = z.object({ top: z.array(Standing), own: Standing });
export type Board = z.infer<typeof Board>;

export const Leaderboards = z.record(z.enum(BOARDS), Board);
export type Leaderboards = z.infer<typeof Leaderboards>;
