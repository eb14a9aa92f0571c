import type { Intention } from "@builazoo/shared/protocol/commands";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { batch, signal } from "@preact/signals";
import type { AnimalView } from "./views.ts";

/** One of the player's animals, with where the truck would take it for good, and what that pays. */
export interface Shipment {
  readonly animalId: string;
  readonly intention: Intention;
  readonly to: Point & { readonly name: string };
  readonly coins: number;
  readonly renown: number;
  /** Why the destination would refuse it now, in words. It may read signals. */
  barTo(animal: AnimalView): string | undefined;
}

/**
 * The shipment that waits beside the truck. It comes there out of hand: sending it takes a drag, or a press on the
 * animal and another on the truck, so that no double tap can.
 */
export class Shipping {
  readonly shipment = signal<Shipment>();
  readonly isInHand = signal(false);

  constructor(private readonly act: (intention: Intention) => void) {}

  prepare(shipment: Shipment | undefined): void {
    batch(() => {
      this.shipment.value = shipment;
      this.letGo();
    });
  }

  take(): void {
    this.isInHand.value = true;
  }

  holds(shipment: Shipment): boolean {
    return this.isInHand.value && this.shipment.value === shipment;
  }

  letGo(): void {
    this.isInHand.value = false;
  }

  /** On the truck. */
  drop(shipment: Shipment): void {
    if (!this.holds(shipment)) return;
    this.prepare(undefined);
    this.act(shipment.intention);
  }
}
