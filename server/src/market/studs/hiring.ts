import { Subject } from "@builazoo/shared/protocol/events";
import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import { stageOf } from "@builazoo/shared/rules/animals/animal";
import { OBSTACLES, type Obstacle, obstacleBetween, restTicks } from "@builazoo/shared/rules/animals/breeding";
import { worthOfMating } from "@builazoo/shared/rules/market/studs";
import { and, eq, isNotNull } from "drizzle-orm";
import { z } from "zod";
import type { Sql } from "../../db/database.ts";
import { animals } from "../../db/schema.ts";
import { bearFromStud, collectStudFee, hasPlaceForYoungOf } from "../../sim/market/studs.ts";
import { mateOf } from "../../sim/systems/births.ts";
import type { Resident } from "../../sim/zoo.ts";
import { findAddressee } from "../../world/ties.ts";
import type { Deal } from "../deals/deal.ts";
import type { Granted, RequestOf, Trader } from "../deals/kind.ts";
import { proceedsOf, termsOfPayment } from "../deals/sale.ts";
import { Count, letterType, messageOf } from "../letters/letter.ts";
import { judgeGift } from "../probation/gifts.ts";
import { findLiving, type Living } from "../studbook/living.ts";
import { matings } from "./table.ts";

export const STUD_HIRED = letterType(
  "stud_hired",
  Subject.extend({ baby_id: z.uuid(), proceeds: Count }),
  (zoo, fields) => {
    collectStudFee(zoo, fields.animal_id, fields.proceeds);
    return [{ type: "stud_hired", ...fields }];
  },
);

/** The baby is born in this very commit, so a fee is never paid for nothing. */
export async function hireStud(
  tx: Sql,
  hirer: Trader,
  { studId, mate, fee }: RequestOf<"stud", "hire">,
): Promise<Granted | Refusal> {
  const { zoo, zooId, tick } = hirer;
  // The stud is the thing claimed. Whoever hires it next waits here, and then finds it resting.
  const isAtStud = and(eq(animals.id, studId), isNotNull(animals.studFee));
  const locked = await tx.select({ id: animals.id }).from(animals).where(isAtStud).for("no key update");
  const found = locked.length > 0 ? (await findLiving(tx, [studId])).get(studId) : undefined;
  if (!found?.stud || (found.stud.reservedFor ?? zooId) !== zooId) return refuse("stud_gone");
  const { animal: stud } = found;
  const owner = { zooId: found.zoo.id, isBot: found.zoo.is_bot };
  if ((await findAddressee(tx, owner.zooId, zooId))?.hasBlockedSender) return refuse("not_welcome");
  if (found.stud.fee !== fee) return refuse("price_changed", "The stud is not at that fee.");
  const obstacle = obstacleTo(mate, found, tick);
  if (obstacle) return refuse("cannot_breed", obstacle === "ill" ? "One of them is ill." : OBSTACLES[obstacle]);
  if (!hasPlaceForYoungOf(zoo, mate, stud)) return refuse("no_place_for_baby");
  const worth = worthOfMating((await hirer.readPrices()).of(stud), stud.rarity, mate.rarity);
  const gift = await judgeGift(tx, hirer, owner, { given: { coins: fee }, received: { coins: worth } });
  if (!gift.ok) return gift;

  const { baby, event } = bearFromStud(zoo, mate, stud);
  await tx
    .update(animals)
    .set({ studRestedTick: tick + restTicks(stud.rarity) })
    .where(eq(animals.id, studId));
  await tx.insert(matings).values({ babyId: baby.id, zooId, studZooId: owner.zooId, studId, stud, tick });
  const news = { animal_id: studId, name: stud.name, species: stud.type, baby_id: baby.id, proceeds: proceedsOf(fee) };
  const deal: Deal = {
    ...termsOfPayment({ id: baby.id, tick, seller: owner, buyer: hirer, price: fee }),
    kind: "stud",
    isPrivate: true,
    favour: gift.favour,
    handOvers: [],
    letters: [{ zooId: owner.zooId, message: messageOf(STUD_HIRED, news) }],
  };
  return { ok: true, deal, events: [event], answer: { animal_id: baby.id } };
}

/** A bar keeps an animal from breeding by itself, and not from a match that its owner asks for. */
function obstacleTo(mate: Resident, { animal: stud, restedTick }: Living, tick: number): Obstacle | "ill" | undefined {
  const visitor = { ...stud, stage: stageOf(stud), isResting: tick < restedTick, isBarred: false };
  return (
    obstacleBetween({ ...mateOf(mate), isBarred: false }, visitor) ?? (mate.isIll || stud.isIll ? "ill" : undefined)
  );
}
