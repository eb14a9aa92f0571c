// All that one zoo can say to another. There is no free text, so all of it translates and none needs moderating.

/** Pictures, for a guest book. */
export const STAMPS = ["heart", "star", "paw", "smile", "sun", "leaf"] as const;

export const GREETINGS = [
  "hello",
  "lovely_zoo",
  "fine_animals",
  "congratulations",
  "thanks",
  "come_and_visit",
] as const;

/** What goes with a proposal. */
export const PITCHES = ["a_gift", "for_your_line", "for_a_contract", "fair_deal", "my_price", "thanks"] as const;

/** Why one is declined. */
export const EXCUSES = ["too_low", "keeping_it", "not_yet", "no_use", "no_room", "no_coins"] as const;

export const GUEST_BOOK_PHRASES = [...STAMPS, ...GREETINGS] as const;

export const PHRASES = [...new Set([...GUEST_BOOK_PHRASES, ...PITCHES, ...EXCUSES])];
export type Phrase = (typeof PHRASES)[number];
