import { z } from "zod";

export const KEEPERS = {
  most: 6,
  /** Past the hunger at which an animal goes to a feeder, so that they feed only those that found none. */
  feedFromHunger: 40,
};

/** What all of a zoo's keepers do unasked. With `heal_under` above 0, they also cure every illness. */
export const Orders = z.object({ feed: z.boolean(), clean: z.boolean(), heal_under: z.int().min(0).max(90) });
export type Orders = z.infer<typeof Orders>;

export const FIRST_ORDERS: Orders = { feed: true, clean: true, heal_under: 50 };
