// Neighbouring spots are about 220 map units apart, and a house with its sign is sized to fit in that at any zoom.
// `signs.css` holds the signs' half of these figures.

export const ZOOM = { least: 0.5, most: 2 };
/** Under this zoom, a sign shows only a name and an offer, drawn larger. */
export const FULL_SIGNS_FROM = 0.76;
/** Map units from a spot, where its roads meet, down to the foot of what stands there. */
export const FOOT = { house: 14, city: 40, reserve: 22 };
/** A house and the name under it, in map units from the house's foot: 44 screen pixels or more each way. */
export const TAP_AREA = { halfHouse: 44, halfName: 85, above: 58, below: 32 };
