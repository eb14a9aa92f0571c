import { DESK_LIMITS, type Desk } from "@builazoo/shared/protocol/desk";
import type { DeathCause } from "@builazoo/shared/rules/animals/animal";
import { dayOf } from "@builazoo/shared/rules/time";
import { ownedBy, type Resident, type Zoo } from "../zoo.ts";

/** The one way in which a desk changes. It forgets the animals that have left for good, so it never outgrows the zoo. */
export function changeDesk(zoo: Zoo, changes: Partial<Desk>): void {
  const desk = { ...zoo.desk, ...changes };
  const owned = new Set(ownedBy(zoo).map(({ id }) => id));
  zoo.desk = {
    ...desk,
    favourites: desk.favourites.filter((id) => owned.has(id)),
    tags: desk.tags.filter(({ animal_id }) => owned.has(animal_id)),
    newborns: desk.newborns.filter((id) => zoo.animals.some((animal) => animal.id === id)),
  };
}

export function applyStandingOrders(zoo: Zoo, baby: Resident): void {
  const { standing_orders: orders, newborns } = zoo.desk;
  baby.isBarred = orders.bar_newborns;
  if (orders.list_surplus) changeDesk(zoo, { newborns: [...newborns, baby.id] });
}

export function rememberFavourites(zoo: Zoo, dead: ReadonlyMap<Resident, DeathCause>): void {
  const epitaphs = [...dead]
    .filter(([{ id }]) => zoo.desk.favourites.includes(id))
    .map(([{ id, name, type, colorId, rarity, age }, cause]) => ({
      ...{ animal_id: id, name, species: type, color_id: colorId, rarity },
      ...{ age_days: dayOf(age), cause, tick: zoo.worldTick },
    }));
  if (epitaphs.length > 0)
    changeDesk(zoo, { memorial: [...zoo.desk.memorial, ...epitaphs].slice(-DESK_LIMITS.memorial) });
}
