import type { OwnZooJson } from "@builazoo/shared/protocol/answers";
import { restTicks } from "@builazoo/shared/rules/animals/breeding";
import { roll } from "../../server/src/sim/dice.ts";
import type { Board } from "./board.ts";
import { TIME_SCALE } from "./plan.ts";
import type { Player } from "./player.ts";
import type { Stock } from "./stock.ts";

const STUD_FEE = 3;
const REST_MS = (restTicks(1) / TIME_SCALE) * 1000;
const RETRY_MS = 2000;
const SHARE_FOR_THE_RESERVE = 0.5;

interface Parent {
  readonly id: string;
  restedAt: number;
}

/**
 * Half of a player's breeding stock stands at stud, and the other half is mated to others' studs. The young go to cities
 * and to the reserve, so those deals need no stock that would run out.
 */
export class Breeder {
  private mates: Parent[] | undefined;
  private contractIds: string[] = [];
  private isReserveOpen = true;

  constructor(
    private readonly player: Player,
    private readonly studs: Board,
    private readonly stock: Stock,
  ) {}

  async takeTurn(): Promise<void> {
    this.mates ??= await this.begin(await this.player.readZoo());
    const mate = this.mates.find(({ restedAt }) => restedAt <= Date.now());
    const babyId = mate && (await this.hireFor(mate));
    if (babyId) await this.deliver(babyId);
  }

  /** Staging bars the breeding stock, and nothing else, from breeding by itself. */
  private async begin(zoo: OwnZooJson | undefined): Promise<Parent[]> {
    const { player } = this;
    const parents = zoo?.animals.filter(({ may_breed }) => may_breed === false) ?? [];
    const contracts = zoo?.contracts.filter(({ kind, species }) => kind === "species" && species === parents[0]?.type);
    this.contractIds = contracts?.map(({ id }) => id) ?? [];
    for (const { id } of parents) this.stock.kept.add(id);
    for (const { id } of parents.splice(parents.length / 2)) {
      await player.send({ type: "offer_stud", animal_id: id, fee: STUD_FEE });
      this.studs.pin({ id, zooId: player.zooId, price: STUD_FEE });
    }
    return parents.map(({ id }) => ({ id, restedAt: 0 }));
  }

  private async hireFor(mate: Parent): Promise<string | undefined> {
    const { player, studs } = this;
    const stud = studs.claim(player);
    if (!stud) return undefined;
    const reply = await player.send({ type: "hire_stud", stud_id: stud.id, animal_id: mate.id, fee: stud.price });
    mate.restedAt = Date.now() + (reply?.ok ? REST_MS : RETRY_MS);
    if (!reply?.ok) return undefined;
    studs.remove(stud.id);
    setTimeout(() => studs.pin(stud), REST_MS).unref();
    return reply.animal_id;
  }

  /** One that nobody takes is released, so that the nursery has room for the next. */
  private async deliver(animal_id: string): Promise<void> {
    const { player } = this;
    this.stock.kept.add(animal_id);
    if (this.isReserveOpen && (this.contractIds.length === 0 || roll(player.dice) < SHARE_FOR_THE_RESERVE)) {
      const reply = await player.send({ type: "send_to_reserve", animal_id });
      if (reply?.ok) return;
      this.isReserveOpen = reply?.code === "truck_full";
    }
    const contract_id = this.contractIds.pop();
    const reply = contract_id ? await player.send({ type: "fill_contract", contract_id, animal_id }) : undefined;
    if (!reply?.ok) await player.send({ type: "release_animal", animal_id });
  }
}
