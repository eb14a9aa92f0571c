import { SPECIES } from "@builazoo/shared/catalog/species";
import type { BreedingGoal } from "@builazoo/shared/protocol/desk";
import { birthsToBeFairlySure, type Cross, isCross, type Parent } from "@builazoo/shared/rules/planner/plan";
import { MOST_GENERATIONS } from "@builazoo/shared/rules/planner/search";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { decimal, percent, speciesName } from "../../i18n/words.ts";
import { fetchSupply, NO_SUPPLY, type Supply } from "../../state/breeding/stock.ts";
import type { Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Awaiting, useAnswer } from "../parts/answer.tsx";
import { Check } from "../parts/check.tsx";
import { setterOf } from "../parts/choice.tsx";
import { Coins, LeastStars, Stars } from "../parts/figures.tsx";
import { Swatch } from "../parts/odds.tsx";
import { Standing } from "../parts/picture.tsx";
import { NextStep } from "./next-step.tsx";
import { usePlan } from "./use-plan.ts";

const usesOwnOnly = signal(false);

interface Props {
  readonly goal: BreedingGoal;
  readonly estate: Estate;
}

export function Plan({ goal, estate }: Props): JSX.Element {
  const { credentials, home } = useGame();
  const coming = home.trips.value.find(({ animal }) => animal.type === goal.species);
  // A purchase or a birth changes what other zoos have for it too.
  const kept = estate.animals.filter(({ type }) => type === goal.species).length;
  const supply = useAnswer(`${usesOwnOnly.value} ${kept}`, async () =>
    usesOwnOnly.value ? NO_SUPPLY : fetchSupply(credentials, goal),
  );

  // The last answer stays until the next has come, or the steps would fold at every birth.
  const known = useRef<Supply | undefined>(undefined);
  known.current = supply.value ?? (supply.failure ? undefined : known.current);

  function content(): JSX.Element {
    if (coming) {
      return (
        <p role="status">{t("planner.onTruck", { name: coming.animal.name, time: home.timeUntil(coming.due_at) })}</p>
      );
    }
    if (!known.current) return <Awaiting answer={supply} text={t("planner.looking")} />;
    return <Steps goal={goal} estate={estate} supply={known.current} onStale={supply.askAgain} />;
  }

  return (
    <>
      <Check label={t("planner.ownOnly")} isOn={usesOwnOnly.value} onChange={setterOf(usesOwnOnly)} />
      {content()}
    </>
  );
}

function Steps({ goal, estate, supply, onStale }: Props & { supply: Supply; onStale: () => void }): JSX.Element {
  const game = useGame();
  const plan = usePlan(goal, supply);
  if (!plan) {
    const { species, color_id } = goal;
    const variant = { species, ...(color_id !== null && { color_id }) };
    return (
      <>
        <p class="remark">{t("planner.none", { most: MOST_GENERATIONS, species: speciesName(species) })}</p>
        <Button label={t("planner.studbook")} icon="book" onClick={() => game.showStudbook(variant)} />
        <Button
          label={t("planner.order")}
          icon="tag"
          onClick={() => game.showMap({ kind: "wanted", draft: variant })}
        />
      </>
    );
  }
  const { crosses, ticks, coins } = plan;
  return (
    <>
      <p>
        <strong>{t("planner.total", { count: crosses.length, time: game.home.timeFor(ticks) })}</strong>{" "}
        {coins > 0 && <Coins amount={Math.round(coins)} />}
      </p>
      <ol class="rows">
        {crosses.map((cross, index) => (
          <li key={index} class="row wraps pair cross">
            <h3>{t("planner.step", { number: index + 1 })}</h3>
            <div class="couple">
              {cross.parents.map((parent, side) => (
                <ParentFace key={side} {...{ parent, crosses, goal, estate, supply }} />
              ))}
            </div>
            <Odds cross={cross} />
            {index === 0 && <NextStep cross={cross} estate={estate} supply={supply} onStale={onStale} />}
          </li>
        ))}
      </ol>
      <small>{t("planner.caveat")}</small>
    </>
  );
}

function Odds({ cross: { aim, chance, ticks, coins } }: { readonly cross: Cross }): JSX.Element {
  const { home } = useGame();
  const births = { mean: decimal(1 / chance), most: birthsToBeFairlySure(chance) };
  return (
    <div class="lines">
      <span>
        {t("planner.aim")} {aim.colorId === null ? t("planner.anyColor") : <Swatch colorId={aim.colorId} />}{" "}
        <LeastStars rarity={aim.leastRarity} /> <b>{t("planner.chance", { chance: percent(chance) })}</b>
      </span>
      <small>
        {births.most > 1 && `${t("planner.births", births)} `}
        {t("planner.time", { time: home.timeFor(ticks) })} {coins > 0 && <Coins amount={Math.round(coins)} />}
      </small>
    </div>
  );
}

interface FaceProps extends Props {
  readonly parent: Parent;
  readonly crosses: readonly Cross[];
  readonly supply: Supply;
}

function ParentFace({ parent, crosses, goal, estate, supply }: FaceProps): JSX.Element {
  const type = goal.species;
  if (isCross(parent)) {
    const { colorId, leastRarity } = parent.aim;
    return (
      <div>
        <Standing look={{ type, colorId: colorId ?? SPECIES[type].nativeBiome, baby: true }} />
        <span class="lines">
          <strong>{t("planner.babyOf", { number: crosses.indexOf(parent) + 1 })}</strong>
          <Stars rarity={leastRarity} />
        </span>
      </div>
    );
  }
  const { id, colorId, rarity, source, price } = parent;
  const elsewhere = [...supply.offers, ...supply.studs].find(({ animal }) => animal.id === id)?.animal;
  return (
    <div>
      <Standing look={{ type, colorId, baby: false }} />
      <span class="lines">
        <strong>{(estate.zoo.animals[id] ?? elsewhere)?.name}</strong>
        <Stars rarity={rarity} />
        <small>
          <Swatch colorId={colorId} />
        </small>
        {source !== "own" && (
          <small>
            {t(`planner.${source}`)} <Coins amount={price} />
          </small>
        )}
      </span>
    </div>
  );
}
