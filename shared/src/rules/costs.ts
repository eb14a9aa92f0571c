export const STARTING_PURSE = 150;

/** Each midnight, a zoo gives wildlife conservation a share of what it holds beyond any need. It bounds the money supply. */
export const LEVY = { above: 10_000, percent: 5 };

/** A meal given by hand. */
export const MEAL = { price: 1, relief: 20 };
/** What the feeders serve. Coins are whole, so rations come by the batch. */
export const RATION_BATCH = { price: 2, rations: 5 };
export const TREATMENT = { price: 3, health: 10 };
/** Of a whole pen, by the owner. A keeper cleans for the wage alone. */
export const CLEANING_PRICE = 4;

/** Ground, fence and path go by the tile. */
export const WORKS_PRICES = { tilesPerCoin: 2, feeder: 6, thermostat: 20, movingABuilding: 10 };
/** As much as the same pen built by hand, with a surcharge for each part that the zoo has not researched. */
export const READY_PEN = { price: 30, thermostat: WORKS_PRICES.thermostat, surcharge: 12 };
