import { natureOf } from "@builazoo/shared/catalog/natures";
import type { ClashLog } from "@builazoo/shared/protocol/clashes";
import { GRACE_TICKS } from "@builazoo/shared/rules/animals/friction";
import { withinGauge } from "@builazoo/shared/rules/animals/needs";
import { tilesApart } from "@builazoo/shared/rules/land/plot";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { eventAbout } from "../events.ts";
import { bury } from "../systems/deaths.ts";
import type { Resident } from "../zoo.ts";
import { type Beast, beastOf, bolt, keepStill, lieDown, type Scene, temperOf, upset } from "./beasts.ts";
import type { Bout, Fighter } from "./fighter.ts";
import { endFrenzy, faint } from "./psychology.ts";
import { firstAid, sendKeeper } from "./rescue.ts";
import { inOrderOfActing, takeTurn } from "./round.ts";
import { type Clash, standDown } from "./state.ts";

const MOST_ROUNDS = 40;
const SUBDUING_DAZE = 10;
const TRUCE_TICKS = TICKS_PER_HOUR;
const STRESS_OF_A_CLASH = 15;
const LOGS_KEPT = 5;
/** Above the health at which dirt makes an animal ill. */
const SPARED_HEALTH = 25;

const SIDES = ["aggressor", "victim"] as const;
type Pair = Readonly<Record<(typeof SIDES)[number], Beast>>;
type End = Pick<ClashLog, "ending" | "loser">;
const PARTED: End = { ending: "parted", loser: "aggressor" };

export function startClash({ zoo, moment }: Scene, aggressor: Resident, victim: Resident, cause: Clash["cause"]): void {
  const subjectOf = ({ id, name, type }: Resident): Omit<Clash["victim"], "health_lost"> => ({
    animal_id: id,
    name,
    species: type,
  });
  for (const animal of [aggressor, victim]) temperOf(animal).warnedAt ??= zoo.tick;
  zoo.strife.clashes.push({
    tick: zoo.worldTick,
    cause,
    aggressor: { ...subjectOf(aggressor), health_lost: 0 },
    victim: { ...subjectOf(victim), health_lost: 0 },
    turns: [],
    rounds: 0,
    hasComeToBlows: false,
    keeper: null,
  });
  moment.events.push(eventAbout(victim, { type: "clash_started", aggressor: subjectOf(aggressor) }));
}

/** One round. */
export function continueClash(scene: Scene, clash: Clash): void {
  const { zoo, moment } = scene;
  const [aggressor, victim] = SIDES.map((side) => {
    const animal = zoo.animals.find(({ id, place }) => id === clash[side].animal_id && place === "pen");
    return animal && beastOf(scene, animal, side);
  });
  const canGoOn = moment.clashing && clash.rounds++ < MOST_ROUNDS;
  const shareAPen = aggressor && victim && aggressor.canStandOn(victim.spot);
  const end = canGoOn && shareAPen ? fight(scene, clash, { aggressor, victim }) : PARTED;
  if (end) endClash(scene, clash, { aggressor, victim }, end);
}

function fight(scene: Scene, clash: Clash, pair: Pair): End | undefined {
  const { aggressor, victim } = pair;
  const bystanders = scene.zoo.animals.filter(
    (animal) => animal !== aggressor.spot && animal !== victim.spot && aggressor.canStandOn(animal),
  );
  const caught: Beast[] = [];
  const bout: Bout = {
    ...scene,
    isFirstRound: !clash.hasComeToBlows,
    turns: clash.turns,
    within(tiles, { spot }) {
      const near = bystanders.filter((animal) => tilesApart(animal, spot) <= tiles).map((one) => beastOf(scene, one));
      caught.push(...near);
      return [aggressor, victim, ...near].filter((beast) => tilesApart(beast.spot, spot) <= tiles);
    },
  };
  // Two ticks, so that it is still busy when the next tick asks what it would like to do.
  for (const { spot } of [aggressor, victim]) keepStill(spot, 2);

  const keeper = sendKeeper(scene, bout, clash, aggressor);
  const foeOf = (fighter: Fighter): Fighter => (fighter === aggressor ? (keeper ?? victim) : aggressor);
  let end = judge(scene, clash, pair);
  // The victim leaves it to the keeper, unless it is past reason.
  const others = keeper ? [keeper, ...(victim.temper.isFrenzied ? [victim] : [])] : [victim];
  for (const fighter of inOrderOfActing([aggressor, ...others])) {
    if (end) break;
    if (takeTurn(bout, fighter, foeOf(fighter))) clash.hasComeToBlows = true;
    const isHeld = keeper && fighter === aggressor && aggressor.temper.entangledBy > 0;
    end = judge(scene, clash, pair) ?? (isHeld ? { ending: "subdued", loser: "aggressor" } : undefined);
  }
  for (const beast of caught.filter(({ temper }) => temper.daze >= SUBDUING_DAZE)) knockOut(scene, beast);
  return end;
}

/** Takes the latest wounds off their health, and says how the clash ends, if it does. */
function judge(scene: Scene, clash: Clash, pair: Pair): End | undefined {
  const [first, second] = SIDES.map((loser): End | undefined => {
    const ending = fateOf(scene, pair[loser], clash[loser]);
    return ending && { ending, loser };
  });
  return second?.ending === "died" ? second : (first ?? second);
}

function fateOf({ tick }: Scene, beast: Beast, party: Clash["victim"]): End["ending"] | undefined {
  const { spot: animal, temper, wear } = beast;
  animal.scars = wear[natureOf(animal).hide.id] ?? 0;
  if (temper.wounds > party.health_lost) {
    const isUnanswered = temper.warnedAt !== null && tick - temper.warnedAt >= GRACE_TICKS;
    const spare = Math.max(0, isUnanswered ? animal.health : animal.health - SPARED_HEALTH);
    const loss = Math.min(spare, temper.wounds - party.health_lost);
    animal.health -= loss;
    party.health_lost += Math.round(loss);
    if (loss === spare) return isUnanswered ? "died" : "knocked_out";
  }
  if (temper.daze >= SUBDUING_DAZE) return "subdued";
  return temper.broken > 0 ? "fled" : undefined;
}

function endClash(scene: Scene, clash: Clash, pair: Partial<Pair>, end: End): void {
  const { zoo, moment } = scene;
  const { tick, cause, aggressor, victim, turns } = clash;
  const log: ClashLog = { tick, cause, aggressor, victim, turns, ...end };
  zoo.strife.clashes = zoo.strife.clashes.filter((other) => other !== clash);
  zoo.strife.accounts = [...zoo.strife.accounts, log].slice(-LOGS_KEPT);
  const { animal_id, name, species } = victim;
  moment.events.push({ type: "clash_ended", animal_id, name, species, account: log });

  const beasts = SIDES.flatMap((side) => pair[side] ?? []);
  for (const beast of beasts) {
    endFrenzy(scene, beast);
    standDown(beast.temper);
    beast.temper.truceUntil = scene.tick + TRUCE_TICKS;
    upset(beast.spot, STRESS_OF_A_CLASH);
  }
  const dead = beasts.filter(({ spot }) => spot.health <= 0);
  if (dead.length > 0) bury(zoo, new Map(dead.map(({ spot }) => [spot, "attack"])), moment.events);
  else if (end.ending !== "parted") settle(scene, clash, pair as Pair, end);
}

function settle(scene: Scene, clash: Clash, pair: Pair, { ending, loser }: End): void {
  const winner = pair[loser === "victim" ? "aggressor" : "victim"];
  if (ending === "fled") bolt(pair[loser], winner.spot);
  else knockOut(scene, pair[loser]);
  const { spot: patient } = pair.victim;
  if (clash.keeper?.isOnScene) patient.health = withinGauge(patient.health + firstAid(scene, clash.victim.health_lost));
}

function knockOut(scene: Scene, beast: Beast): void {
  faint(scene, beast);
  lieDown(scene, beast);
}
