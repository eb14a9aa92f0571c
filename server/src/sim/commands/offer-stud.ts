import { STUD_BAND } from "@builazoo/shared/economy";
import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse, refuseOutside } from "@builazoo/shared/protocol/refusals";
import { stageOf } from "@builazoo/shared/rules/animals/animal";
import type { Zoo } from "../zoo.ts";
import { findHatched } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

/** For an animal that is at stud already, it changes the terms. */
export function offerStud(zoo: Zoo, { animal_id, fee, reserved_for }: CommandOf<"offer_stud">): Outcome {
  const found = findHatched(zoo, animal_id);
  if (!found.ok) return found;
  if (["baby", "old"].includes(stageOf(found.animal)))
    return refuse("cannot_breed", "Only a young or a mature animal can be at stud.");
  if (reserved_for === zoo.id) return refuse("own_offer");
  const outOfBand = refuseOutside(STUD_BAND, fee);
  if (outOfBand) return outOfBand;

  const stud = { animal_id, fee, reserved_for: reserved_for ?? null };
  zoo.studs = [...zoo.studs.filter((other) => other.animal_id !== animal_id), stud];
  return { ...accept(), request: { kind: "stud", type: "offer", stud } };
}
