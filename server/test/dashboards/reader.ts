/** Reads a world as `builazoo_dashboard`. `setUp` runs first, as the game's user. Both are undone afterwards. */
export function asRoleIn(world, query, setUp = "") {
  return world.db.withConnection(async (db) => {
    await db.execute(`begin; ${setUp}; set local role builazoo_dashboard`);
    try {
      return (await db.execute(query)).rows;
    } finally {
      await db.execute("rollback");
    }
  });
}

/** The same through JSON, so that every number is one. */
export async function readIn(world, query, setUp) {
  return column(await asRoleIn(world, `select to_json(r) from (${query}) r`, setUp));
}

export const column = (rows) => rows.map((row) => Object.values(row)[0]);
