import { isForSale } from "@builazoo/shared/catalog/decorations";
import { DECORATION_TERMS } from "@builazoo/shared/economy";
import type { JSX } from "preact";
import { decorationName } from "../../i18n/decoration-names.ts";
import { t } from "../../i18n/language.ts";
import { decoratorOf, type Job } from "../../state/decorator.ts";
import { TilePad } from "../build/tile-pad.tsx";
import { canUndo, undoStroke } from "../build/undo.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Coins } from "../parts/figures.tsx";
import { BeautyGain, PiecePicture } from "./piece-parts.tsx";

/** Shown while a decoration is in hand, or is to be chosen: what it costs and adds, and why it does not fit. */
export function PieceBar(): JSX.Element | null {
  const game = useGame();
  const decorator = decoratorOf(game);
  const [job, foreseen] = [decorator.job.value, decorator.foreseen.value];
  if (!job || !foreseen) return null;
  const { plot } = foreseen;
  const plan = decorator.planOf(decorator.works.value);
  const [putAway, isQuick] = [decorator.putAway.value, decorator.isQuick.value];
  const price = job.type === "place" && putAway === 0 && isForSale(job.kind) ? DECORATION_TERMS[job.kind][0] : 0;
  const verdict = plan && t(plan.ok ? "placing.fits" : `refusal.${plan.code}`);

  return (
    <section class="works piece-bar card" aria-label={t("decor.catalogue")}>
      <header>
        {job.type !== "choose" && <PiecePicture kind={job.kind} />}
        <strong>{job.type === "choose" ? t("catalogue.rearrange") : decorationName(job.kind)}</strong>
        {putAway > 0 && <b class="free">{t("catalogue.stored", { count: putAway })}</b>}
        {price > 0 && <Coins amount={price} />}
        {job.type === "place" && <BeautyGain plot={plot} kind={job.kind} />}
      </header>
      <p aria-live="polite">{verdict ?? promptFor(job, isQuick)}</p>
      <TilePad plot={plot} nameOf={({ kind }) => decorationName(kind)} />
      <div class="choice">
        {job.type === "place" && !isQuick && (
          <Button
            label={t(price > 0 ? "placing.buy" : "placing.place")}
            tone="primary"
            price={price}
            disabled={!plan?.ok}
            onClick={() => decorator.confirm()}
          />
        )}
        <Button label={t("build.undo")} icon="undo" disabled={!canUndo(game)} onClick={() => undoStroke(game)} />
        <Button label={t("build.done")} onClick={() => game.showHome({ kind: "decor", page: "catalogue" })} />
      </div>
    </section>
  );
}

function promptFor(job: Job, isQuick: boolean): string {
  if (job.type === "place") return t(isQuick ? "placing.quick" : "placing.careful");
  return t(job.type === "move" ? "build.tapTile" : "placing.choose");
}
