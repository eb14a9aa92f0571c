import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { MOVABLE_BUILDINGS } from "@builazoo/shared/catalog/buildings";
import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { biomeName, signed } from "../../i18n/words.ts";
import type { TOOLS, Tool, WorksTool } from "../../state/worksite.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";
import { Choice, setterOf } from "../parts/choice.tsx";
import { lazily } from "../parts/lazily.tsx";
import { Icon } from "../parts/picture.tsx";
import { consequencesOf } from "./consequences.ts";
import { TilePad } from "./tile-pad.tsx";
import { TOOL_ICONS } from "./toolbox.tsx";
import { canUndo, undoStroke } from "./undo.ts";

const THERMOSTAT_LEVELS = [-3, -2, -1, 0, 1, 2, 3];

const PieceBar = lazily(async () => (await import("../decor/pages.tsx")).PieceBar);

/** Shown while a tool is in hand. */
export function WorksBar({ tool }: { readonly tool: Tool }): JSX.Element {
  return tool === "piece" ? <PieceBar /> : <MarkingBar tool={tool} />;
}

/** A tool's settings, what the works would cost and do, and the button that builds them. */
function MarkingBar({ tool }: { readonly tool: WorksTool }): JSX.Element {
  const game = useGame();
  const site = game.worksite;
  const [works, plan, estate] = [site.works.value, site.plan.value, game.home.estate.value];
  const isStyle = tool === "fence_style" || tool === "path_style";

  function title(): string {
    if (tool === "fence_style") return t(`fenceStyle.${site.fenceStyle.value}`);
    return tool === "path_style" ? t(`pathStyle.${site.pathStyle.value}`) : t(`build.${tool}`);
  }

  function prompt(): string {
    const corners = site.corners.value.length;
    if (site.takesAnArea.value && corners < 2) return t(corners === 0 ? "build.tapCorner" : "build.tapOtherCorner");
    if (plan && !plan.ok)
      return t(isStyle && plan.code === "cannot_build" ? "build.nothingToStyle" : `refusal.${plan.code}`);
    return corners === 0 ? t("build.tapTile") : "";
  }

  async function confirm(): Promise<void> {
    if (works && (await game.act(works)) && site.works.value === works) site.take(tool);
  }

  return (
    <section class="works card" aria-label={t("nav.build")}>
      <header>
        <Icon name={TOOL_ICONS[tool]} zoom={2} />
        <strong>{title()}</strong>
        {isStyle ? (
          <Button label={t("decor.wholeZoo")} onClick={() => site.markWholePlot()} />
        ) : (
          <Settings tool={tool} />
        )}
      </header>
      <p aria-live="polite">
        {prompt()} <strong>{plan?.ok && estate && consequencesOf(tool, plan, estate).join(" ")}</strong>
      </p>
      {estate && <TilePad plot={estate.terrain.plot} />}
      <div class="choice">
        <Button
          label={t("build.confirm")}
          tone="primary"
          price={plan?.ok ? plan.price : 0}
          disabled={!plan?.ok}
          isBusy={works !== undefined && game.isPending(works)}
          onClick={() => void confirm()}
        />
        <Button label={t("build.undo")} icon="undo" disabled={!canUndo(game)} onClick={() => undoStroke(game)} />
        <Button
          label={t("build.done")}
          onClick={() => game.showHome(isStyle ? { kind: "decor", page: "catalogue" } : { kind: "build" })}
        />
      </div>
    </section>
  );
}

function Settings({ tool }: { readonly tool: (typeof TOOLS)[number] }): JSX.Element | null {
  const { worksite: site, home } = useGame();
  const label = t(`build.${tool}`);

  if (tool === "ground") {
    const options = BIOMES.map(({ id, key, temperature }) => {
      const name = t("build.biome", { biome: biomeName(id), level: signed(temperature) });
      const disabled = !home.affairs.value?.researched.includes(key);
      return { value: id, text: disabled ? t("build.locked", { name }) : name, disabled };
    });
    return <Choice label={label} options={options} current={site.chosenBiome.value} onChoose={setterOf(site.biome)} />;
  }
  if (tool === "heater" || tool === "cooler") {
    const options = THERMOSTAT_LEVELS.map((level) => ({
      value: level,
      text: t("build.level", { level: signed(level) }),
    }));
    return (
      <Choice
        label={label}
        options={options}
        current={site.levels[tool].value}
        onChoose={setterOf(site.levels[tool])}
      />
    );
  }
  if (tool !== "building") return null;
  const options = MOVABLE_BUILDINGS.map((kind) => ({ value: kind, text: t(`facility.${kind}`) }));
  return <Choice label={label} options={options} current={site.building.value} onChoose={setterOf(site.building)} />;
}
