import { SPECIES, type SpeciesId } from "@builazoo/shared/catalog/species";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { reserveName } from "../../state/reserves.ts";
import { Deliveries } from "../contracts/deliveries.tsx";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Standing } from "../parts/picture.tsx";
import { Candidates } from "./candidates.tsx";
import { AwaitingPoll, Emblem, populationOf, ReserveProgress, type ReserveProps, TrophyCup } from "./parts.tsx";
import { PastReserves } from "./past-reserves.tsx";
import { PlaceTrophy } from "./place-trophy.tsx";

/** This week's reserve: what it asks for, and what the player could send. */
export function WeeksReserve(): JSX.Element {
  const game = useGame();
  const { page } = game.reserves;
  useEffect(() => page.watch(), [page]);
  const answer = page.answer.value;
  const reserve = answer?.reserves[0];
  if (!answer || !reserve) return <AwaitingPoll of={page} text={t("reserves.loading")} />;

  const locate = (): void => {
    game.showMap();
    game.sought.value = reserve.position;
  };
  return (
    <>
      <div class="reserve-card">
        <Emblem reserve={reserve} zoom={1.5} />
        <span class="lines">
          <h3>{reserveName(reserve)}</h3>
          <ReserveProgress reserve={reserve} />
          <small>{populationOf(reserve)}</small>
          <small>{t("reserves.endsIn", { time: game.home.timeUntil(reserve.ends_at) })}</small>
        </span>
        <Button label={t("reserves.onMap")} icon="map" onClick={locate} />
        <Button label={t("reserves.visit")} icon="paw" onClick={() => game.showReserve(reserve)} />
      </div>
      <h3>{t("reserves.asks")}</h3>
      <ul class="asked-species">
        {reserve.species.map((species) => (
          <li key={species}>
            <AskedSpecies species={species} />
          </li>
        ))}
      </ul>
      <Candidates reserve={reserve} prospects={answer.prospects} />
      <Deliveries />
      <OwnTrophy reserve={reserve} />
      <PastReserves key={reserve.week} first={answer} />
    </>
  );
}

function AskedSpecies({ species }: { readonly species: SpeciesId }): JSX.Element {
  const game = useGame();
  const search = (): void => {
    game.search.value = { sort: "cheapest", species };
    game.showMap({ kind: "market" });
  };
  return (
    <button type="button" aria-label={t("reserves.find", { species: speciesName(species) })} onClick={search}>
      <Standing look={{ type: species, colorId: SPECIES[species].nativeBiome, baby: false }} />
      {speciesName(species)}
    </button>
  );
}

function OwnTrophy({ reserve }: ReserveProps): JSX.Element {
  const { trophy, animals } = reserve.mine;
  if (!trophy)
    return (
      <small>
        {t("reserves.noTrophy")} {t("decor.trophyToPlace")}
      </small>
    );
  return (
    <div class="row own-trophy">
      <TrophyCup reserve={reserve} />
      <span class="lines">
        <strong>{t(`reserves.trophy.${trophy}`)}</strong>
        <small>
          {t("reserves.sent", { count: animals })} {trophy === "silver" && t("reserves.goldLater")}
        </small>
      </span>
      <PlaceTrophy reserve={reserve} />
    </div>
  );
}
