import type { CommandType } from "@builazoo/shared/protocol/commands";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { ResidentJson } from "@builazoo/shared/protocol/reserves";
import { isNight, seasonOf } from "@builazoo/shared/rules/time";
import { computed, effect } from "@preact/signals";
import type { Game } from "../state/game.ts";
import type { AnimalView } from "../state/views.ts";
import { type Effect, sound } from "./sound.ts";

const ON_EVENT: Partial<Record<ZooEvent["type"], Effect>> = {
  animal_fed: "eat",
  animal_healed: "heal",
  animal_born: "birth",
  animal_hatched: "birth",
  animal_delivered: "birth",
  animal_hungry: "alert",
  animal_sick: "alert",
  animal_died: "alert",
  clash_started: "alert",
  offer_sold: "coins",
  breeder_paid: "coins",
  auction_sold: "coins",
  stud_hired: "coins",
  auction_won: "horn",
  proposal_accepted: "horn",
  animal_dispatched: "horn",
  contract_offered: "pickup",
  offer_expired: "pickup",
  wanted_filled: "fanfare",
  wanted_expired: "coins",
  research_done: "fanfare",
};

const ON_ACCEPTANCE: Partial<Record<CommandType, Effect>> = {
  buy_offer: "coins",
  buy_egg: "coins",
  hire_keeper: "coins",
  buy_gear: "coins",
  start_research: "coins",
  claim_goal: "fanfare",
  upgrade: "fanfare",
  move_animal: "pickup",
  list_animal: "pickup",
  reprice_offer: "pickup",
  cancel_offer: "pickup",
  post_wanted: "pickup",
  cancel_wanted: "coins",
  fill_wanted: "pickup",
  undo_works: "pickup",
  build_pen: "build",
  paint_biome: "build",
  build_fence: "build",
  build_path: "build",
  clear_area: "build",
  place_feeder: "build",
  place_thermostat: "build",
  move_building: "build",
};

/** Each second, the chance that one of a zoo's waking animals calls out. */
const CHANCE_OF_A_CRY = 0.12;

/** Gives the game its sounds. Returns what stops them. */
export function playSoundtrack(game: Game): () => void {
  const selectedId = computed((): string | undefined => game.selected.value?.id);
  const cries = setInterval(() => Math.random() < CHANCE_OF_A_CRY && cryAtRandom(game), 1000);
  const stops = [
    effect(() => {
      const tick = game.home.zoo.value?.tick ?? 0;
      sound.setAmbience({ place: game.map.value ? "map" : "zoo", isNight: isNight(tick), season: seasonOf(tick) });
    }),
    selectedId.subscribe(() => cry(game.selected.peek(), false)),
    computed(() => game.reserveVisit.value?.chosen.value).subscribe((resident) => cryInTheWild(resident, false)),
    game.movingId.subscribe((id) => id && play("pickup")),
    game.hand.offerId.subscribe((id) => id && play("pickup")),
    game.shipping.isInHand.subscribe((isInHand) => isInHand && play("pickup")),
    game.ceremonies.current.subscribe((shown) => shown && play(shown.type === "rank_reached" ? "fanfare" : "payday")),
    game.ceremonies.births.cheered.subscribe((cheered) => cheered && play("wonder")),
    game.home.onEvent(({ type }) => play(ON_EVENT[type])),
    game.outbox.onReply(({ type }, reply) => {
      if (reply.ok) play(ON_ACCEPTANCE[type]);
      else if (reply.code !== "hold_too_soon") play("refusal");
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    clearInterval(cries);
    sound.setAmbience(undefined);
  };
}

function play(effect: Effect | undefined): void {
  if (effect) sound.play(effect);
}

function cry(animal: AnimalView | undefined, isDistant: boolean): void {
  if (animal && animal.stage !== "egg") sound.cry(animal.type, { isBaby: animal.stage === "baby", isDistant });
}

function cryInTheWild(resident: ResidentJson | undefined, isDistant: boolean): void {
  if (resident) sound.cry(resident.type, { isBaby: false, isDistant });
}

function cryAtRandom({ map, reserveVisit, shown }: Game): void {
  const wild = reserveVisit.value?.inSight.value;
  cryInTheWild(wild?.[Math.floor(Math.random() * wild.length)], true);
  const awake = map.value || wild ? [] : shown.value.animals.value.filter(({ activity }) => activity !== "sleep");
  cry(awake[Math.floor(Math.random() * awake.length)], true);
}
