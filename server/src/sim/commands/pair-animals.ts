import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { OBSTACLES, obstacleToPairing } from "@builazoo/shared/rules/animals/breeding";
import { houseTogether, pairUp } from "../desk/pairs.ts";
import { mateOf } from "../systems/births.ts";
import type { Zoo } from "../zoo.ts";
import { findHatched } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

/** Each leaves any other partner. They share a pen if one suits both, and a pair that is made again is housed again. */
export function pairAnimals(zoo: Zoo, { animal_id, partner_id }: CommandOf<"pair_animals">): Outcome {
  const [first, second] = [findHatched(zoo, animal_id), findHatched(zoo, partner_id)];
  if (!first.ok) return first;
  if (!second.ok) return second;
  if (animal_id === partner_id) return refuse("cannot_breed", "An animal cannot be its own partner.");
  const obstacle = obstacleToPairing(mateOf(first.animal), mateOf(second.animal));
  if (obstacle) return refuse("cannot_breed", OBSTACLES[obstacle]);

  pairUp(zoo, first.animal, second.animal);
  return accept(...houseTogether(zoo, first.animal, second.animal));
}
