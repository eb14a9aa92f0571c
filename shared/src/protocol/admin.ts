import { z } from "zod";
import { Id } from "./commands.ts";
import { ZooName } from "./names.ts";

/** What a query from the admin page may take, and give. */
export const QUERY_LIMITS = { seconds: 10, rows: 10_000, megabytes: 5 } as const;
export const MOST_ZOOS_FOUND = 50;
export const LARGEST_GRANT = 1_000_000;
export const LONGEST_REASON = 200;

/** Postgres stores neither a null character nor half of a surrogate pair. */
const StorableText = z
  .string()
  .refine((text) => !/[\0\p{Cs}]/u.test(text), "Must not contain a null or broken character");

export const QueryRequest = z.strictObject({
  sql: StorableText.describe("One statement that returns rows"),
  seconds: z.number().min(0.1).max(60).default(QUERY_LIMITS.seconds).describe("The time limit"),
});

export const Column = z.object({ name: z.string(), kind: z.enum(["number", "boolean", "time", "json", "text"]) });
export type Column = z.infer<typeof Column>;

export const QueryResult = z.object({
  columns: z.array(Column),
  rows: z.array(z.array(z.string().nullable())).describe("Every cell is text, so that no number is rounded"),
  is_cut: z.boolean().describe("Whether rows were left out, past the limit on their number or size"),
  copied_at: z.iso.datetime().nullable().describe("On the embedded database: when the copy that was read was made"),
});
export type QueryResult = z.infer<typeof QueryResult>;

export const CsvExport = QueryResult.pick({ is_cut: true }).extend({ csv: z.string() });

export const PanelJson = z.object({
  title: z.string(),
  description: z.string(),
  shape: z.enum(["lines", "table"]),
  sql: z.string(),
});
export type PanelJson = z.infer<typeof PanelJson>;

export const Dashboards = z.object({ panels: z.array(PanelJson.extend({ id: z.string(), section: z.string() })) });
export type Dashboards = z.infer<typeof Dashboards>;

export const Trail = z.object({ trail: z.array(PanelJson) });

export const ZooFile = z.object({
  zoo_id: z.uuid(),
  name: z.string(),
  standing: z.enum(["guest", "secured", "banned", "bot", "deleted"]),
  coins: z.int(),
});
export type ZooFile = z.infer<typeof ZooFile>;

export const FoundZoos = z.object({ zoos: z.array(ZooFile) });
export const MOST_ANIMALS_FOUND = 200;

export const FoundAnimal = z.object({
  animal_id: z.uuid(),
  name: z.string(),
  type: z.string(),
  whereabouts: z.string(),
  zoo_id: z.uuid().describe("Its owner, or its last one"),
  zoo_name: z.string(),
});
export type FoundAnimal = z.infer<typeof FoundAnimal>;

export const FoundAnimals = z.object({ animals: z.array(FoundAnimal) });
export const ZooTrail = Trail.extend({ zoo: ZooFile });

export const ActionRequest = z.strictObject({
  reason: StorableText.trim().max(LONGEST_REASON).optional().describe("For the log"),
});
export type ActionRequest = z.infer<typeof ActionRequest>;

export const RenameRequest = ActionRequest.extend({ name: ZooName });
export type RenameRequest = z.infer<typeof RenameRequest>;

export const GrantRequest = ActionRequest.extend({
  id: Id.describe("Made up by the sender. A grant happens once for each"),
  coins: z.int().min(1).max(LARGEST_GRANT),
});
export type GrantRequest = z.infer<typeof GrantRequest>;

export const NewLogin = z.object({ login: z.string(), recovery_code: z.string() });
export type NewLogin = z.infer<typeof NewLogin>;

const setting = (least: number, most: number, meaning: string) => z.int().min(least).max(most).describe(meaning);

/** What a host can change in all bots while the game runs. */
export const Tuning = z.strictObject({
  hours_between_turns: setting(1, 60, "Game hours. A player's offer or order wakes a bot sooner"),
  ask_percent: setting(50, 300, "A first price, against the going price"),
  markdown_percent: setting(0, 50, "Taken off the price on a bot's sign at each turn"),
  floor_percent: setting(30, 100, "The least that a bot takes for an animal, against the going price"),
  bid_percent: setting(0, 150, "Scales all that a bot would pay. At 0 it neither buys nor orders"),
  reserve: setting(0, 10_000, "Coins that a bot keeps for food and wages"),
});
export type Tuning = z.infer<typeof Tuning>;
