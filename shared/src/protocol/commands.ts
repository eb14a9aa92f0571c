import { z } from "zod";

/** Letter case is folded, since Postgres takes both spellings for one id. */
export const Id = z.uuid().toLowerCase();

const Price = z.int().min(1).max(1_000_000);
const Coordinate = z.int().min(0).max(255);

function command<const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.strictObject({ id: Id, type: z.literal(type), ...shape });
}

/** All that a zoo can be asked to do, by a browser, a script or a bot. The sender makes up the `id`. */
export const Command = z.discriminatedUnion("type", [
  command("feed_animal", { animal_id: Id }),
  command("heal_animal", { animal_id: Id }),
  command("move_animal", { animal_id: Id, x: Coordinate, y: Coordinate }),
  command("release_animal", { animal_id: Id }),
  command("leave_shelter", { animal_id: Id }),
  command("build_pen", { animal_id: Id }),
  command("buy_egg", {}),
  command("list_animal", { animal_id: Id, price: Price }),
  command("cancel_offer", { offer_id: Id }),
  command("buy_offer", { offer_id: Id, price: Price }),
]);
export type Command = z.infer<typeof Command>;

export type CommandType = Command["type"];
export type CommandOf<Type extends CommandType> = Extract<Command, { type: Type }>;

/** A command before it is given its id. */
export type Intention = { [Type in CommandType]: Omit<CommandOf<Type>, "id"> }[CommandType];
