import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { type Couple, pairsIn } from "../../state/breeding/couples.ts";
import { fatesIn } from "../../state/breeding/fates.ts";
import { singlesIn, suggestPairs } from "../../state/breeding/matchmaking.ts";
import type { Estate } from "../../state/views.ts";
import { useGame } from "../game-context.ts";
import { Action, Button } from "../parts/action.tsx";
import { useGradually } from "../parts/gradually.ts";
import { CoupleFaces, PairOutlook, pairingOf } from "./couple.tsx";

const ROWS_PER_FRAME = 6;

interface Props {
  readonly estate: Estate;
}

export function Pairs({ estate }: Props): JSX.Element {
  const pairs = pairsIn(estate);
  const rows = useGradually(pairs.map(withId), ROWS_PER_FRAME);
  return (
    <>
      <Suggestions estate={estate} />
      <h3>{t("pair.fixed", { count: pairs.length })}</h3>
      {pairs.length === 0 && <p>{t("pair.pitch")}</p>}
      <ul class="rows">
        {rows.map(({ id, couple }) => (
          <li key={id} class="row wraps pair">
            <CoupleFaces couple={couple} />
            <PairOutlook couple={couple} estate={estate} />
            <Action label={t("pair.part")} intention={{ type: "unpair_animal", animal_id: couple[0].id }} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** It leaves out the newborns that are to be sold or sent away, since pairing one would keep it. */
function Suggestions({ estate }: Props): JSX.Element {
  const game = useGame();
  const [isBusy, setBusy] = useState(false);
  const fates = fatesIn(game);
  const singles = singlesIn(estate).filter(({ id }) => (fates.get(id) ?? "kept") === "kept");
  const couples = useMemo(() => suggestPairs(singles), [singles.map(({ id, name }) => id + name).join()]);
  const rows = useGradually(couples.map(withId), ROWS_PER_FRAME);

  async function pairAll(): Promise<void> {
    setBusy(true);
    await game.actInTurn(couples.map(pairingOf));
    setBusy(false);
  }

  const [lonely] = singles;
  return (
    <>
      <h3>{t("pair.suggested")}</h3>
      {couples.length === 0 && <small>{t(lonely ? "pair.onlyKin" : "pair.noSingles")}</small>}
      {couples.length === 0 && lonely && (
        <Button
          label={t("pair.findMate", { name: lonely.name })}
          icon="search"
          onClick={() => game.showMates(lonely.id)}
        />
      )}
      {couples.flat().some(({ is_barred }) => is_barred) && <small>{t("pair.unbars")}</small>}
      {couples.length > 1 && (
        <Button
          label={t("pair.all", { count: couples.length })}
          icon="pair"
          isBusy={isBusy}
          onClick={() => void pairAll()}
        />
      )}
      <ul class="rows">
        {rows.map(({ id, couple }) => (
          <li key={id} class="row wraps pair">
            <CoupleFaces couple={couple} />
            <small class="outlook">{speciesName(couple[0].type)}</small>
            <Action label={t("pair.make")} icon="pair" tone="primary" intention={pairingOf(couple)} />
          </li>
        ))}
      </ul>
    </>
  );
}

function withId(couple: Couple): { readonly id: string; readonly couple: Couple } {
  return { id: couple.map(({ id }) => id).join(), couple };
}
