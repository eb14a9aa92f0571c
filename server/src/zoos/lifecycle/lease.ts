import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { and, asc, eq, getTableColumns, gt, isNull, lt, ne, or, type SQL, sql } from "drizzle-orm";
import { isAnyOf, type Sql } from "../../db/database.ts";
import { parameter, prepared } from "../../db/prepared.ts";
import { overlayPatches, zoos } from "../../db/schema.ts";

export const LEASE_SECONDS = 10;
export const RENEWAL_PAUSE_MS = 3000;

const LEASE_END = sql`now() + make_interval(secs => ${LEASE_SECONDS})`;

/** The right to write a zoo. It is void as soon as anyone raises the zoo's epoch. */
export interface Lease {
  readonly zooId: string;
  readonly epoch: number;
}

/** It was left open if its last writer crashed or dropped it, and so never gave up its lease. */
export type LeasedRow = typeof zoos.$inferSelect & { readonly wasLeftOpen: boolean; readonly overlay: unknown[] };

/** A subquery sees the row as it was before the statement. */
const WAS_LEFT_OPEN = sql<boolean>`(select lease_holder is not null from zoos earlier where earlier.id = zoos.id)`;

export class FencedError extends Error {
  constructor({ zooId, epoch }: Lease) {
    super(`Zoo ${zooId} was opened again since epoch ${epoch}`);
  }
}

/** Another process has the zoo open, or had a moment ago. */
export class HeldElsewhereError extends RefusalError {
  constructor(readonly holder: string | null) {
    super(refuse("zoo_busy"));
  }
}

/** A condition on `zoos`. A lease that ends too far ahead was taken before the system's time was set back. */
export function isUnleased(): SQL | undefined {
  const tooFarAhead = sql`now() + make_interval(secs => ${3 * LEASE_SECONDS})`;
  return or(isNull(zoos.leaseUntil), lt(zoos.leaseUntil, sql`now()`), gt(zoos.leaseUntil, tooFarAhead));
}

/** A condition on `zoos`. */
export function isFreeFor(holder: string | SQL): SQL | undefined {
  return or(isUnleased(), eq(zoos.leaseHolder, holder));
}

function isLiving(zooId: string | SQL): SQL | undefined {
  return and(eq(zoos.id, zooId), ne(zoos.status, "deleted"));
}

const takenLease = prepared("take_lease", (db) =>
  db
    .update(zoos)
    .set({ epoch: sql`${zoos.epoch} + 1`, leaseHolder: parameter("holder"), leaseUntil: LEASE_END })
    .where(and(isLiving(parameter("zooId")), isFreeFor(parameter("holder"))))
    .returning({ ...getTableColumns(zoos), wasLeftOpen: WAS_LEFT_OPEN }),
);

/** Raises the epoch. This waits on the zoo's row, so any earlier commit has landed or failed by the time it returns. */
export async function takeLease(db: Sql, zooId: string, holder: string): Promise<LeasedRow> {
  const [row] = await takenLease(db).execute({ zooId, holder });
  if (row) return { ...row, overlay: await readOverlay(db, row) };
  const [held] = await db.select({ holder: zoos.leaseHolder }).from(zoos).where(isLiving(zooId));
  throw held ? new HeldElsewhereError(held.holder) : new RefusalError(refuse("unknown_zoo"));
}

/** By a statement of its own. A subquery would miss the patch of a commit that taking the lease has waited for. */
async function readOverlay(db: Sql, { id, epoch, patches }: typeof zoos.$inferSelect): Promise<unknown[]> {
  if (patches === 0) return [];
  const rows = await db
    .select({ patch: overlayPatches.patch })
    .from(zoos)
    .leftJoin(overlayPatches, eq(overlayPatches.zooId, zoos.id))
    .where(and(eq(zoos.id, id), eq(zoos.epoch, epoch)))
    .orderBy(asc(overlayPatches.number));
  if (rows.length === 0) throw new FencedError({ zooId: id, epoch });
  const overlay = rows.flatMap(({ patch }) => patch ?? []);
  if (overlay.length !== patches) throw new Error(`Zoo ${id} has ${overlay.length} of its ${patches} patches`);
  return overlay;
}

/** Not `FOR UPDATE`, which would also block another zoo's foreign keys to this one. */
const lockedEpoch = prepared("locked_epoch", (tx) =>
  tx
    .select({ epoch: zoos.epoch })
    .from(zoos)
    .where(eq(zoos.id, parameter("zooId")))
    .for("no key update"),
);

/** The first lock of every transaction. */
export async function lockZoo(tx: Sql, lease: Lease): Promise<void> {
  const [row] = await lockedEpoch(tx).execute({ zooId: lease.zooId });
  if (row?.epoch !== lease.epoch) throw new FencedError(lease);
}

/** Returns the leases that were lost. */
export async function renewLeases(db: Sql, holder: string, leases: readonly Lease[]): Promise<Lease[]> {
  const zooIds = leases.map(({ zooId }) => zooId);
  const renewed = await db
    .update(zoos)
    .set({ leaseUntil: LEASE_END })
    .where(and(isAnyOf(zoos.id, zooIds), eq(zoos.leaseHolder, holder)))
    .returning({ zooId: zoos.id, epoch: zoos.epoch });
  const epochs = new Map(renewed.map(({ zooId, epoch }) => [zooId, epoch]));
  return leases.filter(({ zooId, epoch }) => epochs.get(zooId) !== epoch);
}

const releasedLease = prepared("release_lease", (db) =>
  db
    .update(zoos)
    .set({ leaseHolder: null, leaseUntil: null, wakeTick: parameter("wakeTick") })
    .where(and(eq(zoos.id, parameter("zooId")), eq(zoos.epoch, parameter("epoch")))),
);

/** Once the zoo is stored. If another has opened it since, that one's lease stays. */
export async function releaseLease(db: Sql, lease: Lease, wakeTick: number | null): Promise<void> {
  await releasedLease(db).execute({ ...lease, wakeTick });
}

type LockedZoo = Pick<typeof zoos.$inferSelect, "ownerId" | "name" | "isBot">;

/** For a change that needs no lease. It waits for a commit of the zoo that is under way, its deletion included. */
export async function lockLivingZoo(tx: Sql, zooId: string): Promise<LockedZoo> {
  const [zoo] = await tx
    .select({ ownerId: zoos.ownerId, name: zoos.name, isBot: zoos.isBot })
    .from(zoos)
    .where(isLiving(zooId))
    .for("no key update");
  if (!zoo) throw new RefusalError(refuse("unknown_zoo"));
  return zoo;
}
