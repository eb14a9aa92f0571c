import type { ReserveJson, ResidentJson, ResidentPage } from "@builazoo/shared/protocol/reserves";
import { computed, signal } from "@preact/signals";
import type { Look } from "../art/animals/sprites.ts";
import { t } from "../i18n/language.ts";
import { speciesName } from "../i18n/words.ts";
import type { Credentials } from "../net/api.ts";
import { Polled } from "../net/polled.ts";
import { fetchResidents } from "../net/reserves.ts";
import type { Reserves } from "./reserves.ts";

/** A reserve that the player is in, and the animals that they can see there. */
export class ReserveVisit {
  readonly reserve = computed(
    (): ReserveJson =>
      this.reserves.page.answer.value?.reserves.find(({ week }) => week === this.asEntered.week) ?? this.asEntered,
  );
  readonly latest: Polled<ResidentPage>;
  readonly chosen = signal<ResidentJson>();
  /** The latest to arrive, and the chosen one, which may be from further down the list. */
  readonly inSight = computed((): ResidentJson[] => {
    const [latest, chosen] = [this.latest.answer.value?.residents ?? [], this.chosen.value];
    return chosen && !latest.some(({ id }) => id === chosen.id) ? [...latest, chosen] : latest;
  });
  private readonly stops: (() => void)[];

  constructor(
    credentials: Credentials,
    private readonly reserves: Reserves,
    private readonly asEntered: ReserveJson,
  ) {
    this.latest = new Polled(() => fetchResidents(credentials, asEntered.week));
    this.stops = [this.latest.watch(), reserves.page.watch()];
  }

  choose(resident: ResidentJson | undefined): void {
    this.chosen.value = resident;
  }

  close(): void {
    for (const stop of this.stops) stop();
  }
}

export function lookOfResident({ type, color_id, adult_at }: ResidentJson, tick: number): Look {
  return { type, colorId: color_id, baby: tick < adult_at };
}

export function nameOfResident({ name, type }: ResidentJson): string {
  return name ?? speciesName(type);
}

export function nameOfZoo({ name }: ResidentJson["breeder"]): string {
  return name ?? t("reserves.closedZoo");
}
