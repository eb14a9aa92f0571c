export const STARTING_PURSE = 150;

/** A meal given by hand. */
export const MEAL = { price: 1, relief: 20 };
/** What the feeders serve. Coins are whole, so rations come by the batch. */
export const RATION_BATCH = { price: 2, rations: 5 };
export const TREATMENT = { price: 3, health: 10 };
/** More than the 28.4 coins that a lab egg is worth on average once hatched. */
export const LAB_EGG_PRICE = 32;
export const PEN_PRICES = { pen: 30, thermostat: 20 };
