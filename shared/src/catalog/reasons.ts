/** A zoo's purse, and the world's own accounts. */
export const LEDGER_ACCOUNTS = [
  "purse",
  "mint",
  "visitors",
  "suppliers",
  "market",
  "escrow",
  "fees",
  "conservation",
  "cities",
] as const;
export type WorldAccount = Exclude<(typeof LEDGER_ACCOUNTS)[number], "purse">;

interface ReasonRow {
  /** A source adds to the money supply, a sink takes from it, and an exchange leaves it as it is. */
  readonly kind: "source" | "sink" | "exchange";
  /** Set for what a zoo earns or spends by itself, and posts with its next commit: the account on the other side. */
  readonly other?: WorldAccount;
  readonly description: string;
}

/** Why coins move. The simulation, the ledger and the dashboards all take a new reason from its row here. */
export const REASONS = {
  grant: { kind: "source", description: "Starting purses, and gifts from an admin" },
  visitors: { kind: "source", other: "visitors", description: "Tickets" },
  donations: { kind: "source", other: "visitors", description: "Visitors' donations" },
  shop: { kind: "source", other: "visitors", description: "The shop's takings" },
  rewards: { kind: "source", other: "mint", description: "Rewards for goals" },
  contracts: { kind: "source", description: "What cities pay for contracts" },
  breeder_shares: { kind: "source", other: "cities", description: "What cities add for the breeders of those animals" },
  food: { kind: "sink", other: "suppliers", description: "Meals" },
  care: { kind: "sink", other: "suppliers", description: "Healing and cleaning" },
  wages: { kind: "sink", other: "suppliers", description: "Keepers" },
  lab: { kind: "sink", other: "suppliers", description: "Eggs" },
  research: { kind: "sink", other: "suppliers", description: "Research projects" },
  building: { kind: "sink", other: "suppliers", description: "Works, less what was undone" },
  decorating: { kind: "sink", other: "suppliers", description: "Decorations and styles, less what was undone" },
  upgrades: { kind: "sink", other: "suppliers", description: "Levels of facilities and of the plot" },
  levy: { kind: "sink", other: "conservation", description: "The conservation levy, which earlier releases took" },
  fee: { kind: "sink", description: "The market's share of each sale" },
  auctions: { kind: "sink", description: "What the conservation society's founders fetch" },
  closure: { kind: "sink", description: "The purses of deleted zoos" },
  purchase: { kind: "exchange", description: "A price, from the buyer or from escrow to the market" },
  sale: { kind: "exchange", description: "A price less its fee, from the market to the seller" },
  deposit: { kind: "exchange", description: "The coins of an order, a proposal or a bid, into escrow" },
  refund: { kind: "exchange", description: "Those of them that were not spent, out of escrow" },
} as const satisfies Record<string, ReasonRow>;

export type Reason = keyof typeof REASONS;

type ReasonLike<Row> = { [Name in Reason]: (typeof REASONS)[Name] extends Row ? Name : never }[Reason];
export type Income = ReasonLike<{ kind: "source"; other: WorldAccount }>;
export type Expense = ReasonLike<{ kind: "sink"; other: WorldAccount }>;

/** The reasons for which a zoo earns or spends by itself. */
export const TAKINGS = (Object.keys(REASONS) as Reason[]).filter(
  (reason): reason is Income | Expense => "other" in REASONS[reason],
);
