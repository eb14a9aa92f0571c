import { TICKS_PER_HOUR, TICKS_PER_REAL_DAY } from "@builazoo/shared/rules/time";

export const BOT_PURSE = {
  /** Left after an upgrade, a project or a purchase that it could do without, so that it can still buy what it needs. */
  workingCapital: 200,
};

/** An admin can change these while a world runs. `Tuning`, in protocol/admin.ts, says what each means. */
export const BOT_TERMS = { ask_percent: 105, markdown_percent: 5, floor_percent: 90, bid_percent: 100, reserve: 40 };

export const BOT_SELLING = {
  /** Each first price is off the usual by up to this share, either way. */
  spread: 0.1,
  /** What it will lose on a player's fair order which nobody else has filled: the step from one star to two. */
  goodwill: 16,
};

export const BOT_BUYING = {
  /** The most that it pays, as a share of the going price, by what it wants the animal for. */
  shares: { contract: 1.5, mate: 1.25, star: 1.1, novelty: 1, reserve: 1, fromAPlayer: 1, bargain: 0.8 },
  /** Its orders, as a share of the going price. */
  bid: 1.2,
  /** The most that it spends on one animal for a contract, as a share of the pay. */
  shareOfPay: 0.9,
  /** The most that it spends on an animal that it could do without, as a share of the coins that it can spare. */
  shareOfPurse: 0.4,
  /** The most that it pays a player for a bought animal, as a share of what that player paid. */
  markup: 1.2,
  /** After one bot has bought from a player, all take only bargains from them for so long. The rest is left to players. */
  pauseTicks: 180 * TICKS_PER_HOUR,
  /** Once bots have paid one player `from` coins within `ticks`, they pay less and less, and nothing at `until`. */
  satiety: { from: 450, until: 1200, ticks: 3 * TICKS_PER_REAL_DAY },
};
