import { ReservePage } from "@builazoo/shared/protocol/reserves";
import type { Player } from "./player.ts";

/** Sends one animal to a city and one to the reserve, if the zoo has any that might do. */
export async function deliver(player: Player): Promise<void> {
  const zoo = await player.readZoo();
  const hatched = zoo?.animals.filter(({ whereabouts, stage }) => whereabouts === "zoo" && stage !== "egg") ?? [];
  const [filling] = (zoo?.contracts ?? []).flatMap(({ id, species }) =>
    hatched.filter(({ type }) => type === species).map((animal) => ({ contract_id: id, animal_id: animal.id })),
  );
  if (filling) await player.send({ type: "fill_contract", ...filling });

  const species = (await player.insistOn("/api/reserves", ReservePage))?.reserves[0]?.species;
  const native = hatched.find(({ type }) => species?.includes(type));
  if (native) await player.send({ type: "send_to_reserve", animal_id: native.id });
}
