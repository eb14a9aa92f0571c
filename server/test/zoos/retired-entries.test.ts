import { GOAL_IDS } from "@builazoo/shared/catalog/goals";
import { Affairs } from "@builazoo/shared/protocol/office";
import { describe, expect, it } from "vitest";
import { affairsOf } from "../../src/rooms/project-office.ts";
import { noteNews } from "../../src/sim/owner/notices.ts";
import { fromSnapshot } from "../../src/zoos/format/snapshot.ts";
import { anyDatabase } from "../support/storage.ts";
import { openTestWorld } from "../support/world.ts";
import { emptyZoo, live, ofType, order, savedAndLoaded } from "../support/zoo.ts";
import format1 from "./format-1.json";
import addedInFormat2 from "./format-2-additions.json";
import addedInFormat3 from "./format-3-additions.json";
import addedInFormat4 from "./format-4-additions.json";

// No catalogue has a "unicorns", so it stands for an entry that has been removed.

const DONE = { type: "research_done", project: "unicorns" };

describe("a zoo that was stored before an entry left the catalogue", () => {
  it("remembers its goals and projects, and shows those that are left", () => {
    const zoo = savedAndLoaded(
      emptyZoo({ claimedGoals: ["unicorns", GOAL_IDS[0]], researched: ["unicorns", "heater"] }),
    );
    expect(zoo).toMatchObject({ claimedGoals: ["unicorns", GOAL_IDS[0]], researched: ["unicorns", "heater"] });
    expect(Affairs.parse(affairsOf(zoo))).toMatchObject({ claimed_goals: [GOAL_IDS[0]], researched: ["heater"] });
  });

  it("gives up its work on that project, and can start another", () => {
    const zoo = savedAndLoaded(emptyZoo({ research: { project: "unicorns", workLeft: 30 } }));
    expect(order(zoo, "start_research", { project: "heater" })).toMatchObject({ ok: true });
    expect(ofType(live(savedAndLoaded(zoo), 6), "research_done")).toEqual([{ ...DONE, project: "heater" }]);
  });

  it("keeps the events of its report and of its diary", () => {
    const format4 = { ...format1, ...addedInFormat2, ...addedInFormat3, ...addedInFormat4 };
    const [report, diary] = [format4.report, format4.diary].map((part) => ({ ...part, events: [DONE] }));
    const zoo = fromSnapshot({ snapshotVersion: 4, snapshot: { ...format4, report, diary } });
    expect(zoo).toMatchObject({ report: { events: [DONE] }, newNotices: [{ event: DONE }] });
  });

  it("leaves out a deed or a facility that has gone, and starts one that is new", () => {
    const { deeds, levels } = emptyZoo();
    const stored = {
      deeds: { ...deeds, unicorns: 3, births: 7, meals: undefined },
      levels: { ...levels, unicorns: 3, lab: 2, shop: undefined },
    };
    const zoo = savedAndLoaded(emptyZoo(stored));
    expect([zoo.deeds, zoo.levels]).toEqual([
      { ...deeds, births: 7 },
      { ...levels, lab: 2 },
    ]);
  });

  it("opens with gear that has gone, and can take up other gear", () => {
    const stored = emptyZoo({ coins: 1000 });
    Object.assign(stored.strife, { wear: { unicorns: 0 }, wielded: "unicorns" });
    const zoo = savedAndLoaded(stored);
    expect(order(zoo, "buy_gear", { gear: "net" })).toMatchObject({ ok: true });
    expect(Affairs.parse(affairsOf(zoo)).gear.wielded).toBe("net");
  });

  it("still lists the notice of that project, which can be marked as read", async () => {
    const world = await openTestWorld(await anyDatabase());
    const player = await world.newPlayer();
    await world.stage(player.zooId, (zoo) => noteNews(zoo, [DONE]));
    await player.send({ type: "hire_keeper" });
    const [notice] = await player.notices();
    expect(notice).toMatchObject({ ...DONE, is_read: false });
    await player.send({ type: "read_notices", up_to: notice.id });
    expect((await player.look()).unreadNotices).toBe(0);
  });
});
