import { describeAccount, readHistory } from "../accounts/history.ts";
import { LONG_LISTS, type LongList, readPage } from "../accounts/long-lists.ts";
import { JsonStream } from "./answers.ts";
import type { InTurn } from "./heavy-reads.ts";
import type { Call } from "./routes.ts";
import { readOwnZoo } from "./zoo-routes.ts";

/**
 * One turn reads the zoo, its shorter lists, and where the long ones end at that moment. Those follow a page a turn, so
 * no connection is held for a slow caller. The database writes the lists' JSON, and this process only passes it on.
 */
export async function exportData({ zoos, reads, limits, zooId }: Call): Promise<JsonStream> {
  const inTurn = reads.admitExport();
  await limits.exports.count(zooId);
  const { head, history } = await inTurn(async (sql) => ({
    head: {
      exported_at: new Date().toISOString(),
      account: await describeAccount(sql, zooId),
      zoo: await readOwnZoo(zoos, zooId),
    },
    history: await readHistory(sql, zooId, zoos.context.world.clock.now()),
  }));

  async function* pieces(): AsyncGenerator<string> {
    const fields = Object.entries(head).map(([name, value]) => [name, JSON.stringify(value)]);
    yield `{${[...fields, ...Object.entries(history.lists)].map(([name, json]) => `"${name}":${json}`).join(",")}`;
    for (const list of LONG_LISTS) {
      yield `,"${list}":[`;
      yield* pagesOf(inTurn, list, zooId, history.lastIds[list]);
      yield "]";
    }
    yield "}";
  }
  return new JsonStream(pieces());
}

async function* pagesOf(inTurn: InTurn, list: LongList, zooId: string, lastId: number): AsyncGenerator<string> {
  for (let afterId = 0; afterId < lastId; ) {
    const page = await inTurn((sql) => readPage(sql, list, { zooId, afterId, lastId }));
    yield afterId === 0 ? page.items : `,${page.items}`;
    afterId = page.lastId;
  }
}
