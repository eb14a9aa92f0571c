import type { BreedingGoal } from "@builazoo/shared/protocol/desk";
import type { Contract } from "@builazoo/shared/rules/market/contracts";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { biomeName, speciesName } from "../../i18n/words.ts";
import { achieverOf } from "../../state/breeding/stock.ts";
import type { Game } from "../../state/game.ts";
import type { Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { AnimalRow } from "../list/animal-row.tsx";
import { ColorChoice, RarityChoice, SpeciesChoice } from "../market/choices.tsx";
import { Button } from "../parts/action.tsx";
import { Plan } from "./plan.tsx";

export function planFor(game: Game, { species, color_id, least_rarity }: BreedingGoal): void {
  void game.act({ type: "set_breeding_goal", species, color_id: color_id ?? undefined, least_rarity });
}

/** The goal that was last asked for, so that the form never waits on the server. */
function goalOf({ outbox, home }: Game): BreedingGoal | null {
  const sent = outbox.pending.value.findLast(({ type }) => type.endsWith("_breeding_goal"));
  if (sent?.type !== "set_breeding_goal") return sent ? null : home.desk.value.goal;
  return { species: sent.species, color_id: sent.color_id ?? null, least_rarity: sent.least_rarity };
}

export function Planner({ estate }: { readonly estate: Estate }): JSX.Element {
  const game = useGame();
  const goal = goalOf(game);
  const achiever = goal && achieverOf(goal, estate.animals, game.zooId);
  const contracts = game.contracts.open.value.filter((each) => each.kind === "breeding" && !isFor(goal, each));
  return (
    <>
      <div class="goal-form">
        <SpeciesChoice
          none={t("planner.chooseSpecies")}
          current={goal?.species}
          onChoose={(species) =>
            species
              ? planFor(game, { color_id: null, least_rarity: 1, ...goal, species })
              : void game.act({ type: "drop_breeding_goal" })
          }
        />
        {goal && (
          <>
            <ColorChoice
              current={goal.color_id ?? undefined}
              onChoose={(colorId) => planFor(game, { ...goal, color_id: colorId ?? null })}
            />
            <RarityChoice
              current={goal.least_rarity === 1 ? undefined : goal.least_rarity}
              onChoose={(rarity) => planFor(game, { ...goal, least_rarity: rarity ?? 1 })}
            />
          </>
        )}
      </div>
      {contracts.map((contract) => (
        <Button key={contract.id} label={labelOf(contract)} icon="scroll" onClick={() => planFor(game, contract)} />
      ))}
      {!goal && <p>{t("planner.pitch")}</p>}
      {achiever && (
        <>
          <p class="remark">{t("planner.reached", { name: achiever.name })}</p>
          <AnimalRow animal={achiever} estate={estate} />
        </>
      )}
      {goal && <Plan key={JSON.stringify(goal)} goal={goal} estate={estate} />}
    </>
  );
}

function isFor(goal: BreedingGoal | null, { species, color_id, least_rarity }: Contract): boolean {
  return goal?.species === species && goal.color_id === color_id && goal.least_rarity === least_rarity;
}

function labelOf({ city, species, color_id, least_rarity }: Contract): string {
  const what = [speciesName(species), ...(color_id === null ? [] : [biomeName(color_id)]), `${least_rarity}★`];
  return t("planner.forContract", { city: city.name, what: what.join(", ") });
}
