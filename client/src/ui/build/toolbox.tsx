import type { JSX } from "preact";
import type { IconName } from "../../art/scenery/icons.ts";
import { t } from "../../i18n/language.ts";
import { TOOLS, type WorksTool } from "../../state/worksite.ts";
import { useGame } from "../game-context.ts";
import { Sheet } from "../panels/sheet.tsx";
import { Button } from "../parts/action.tsx";
import { Icon } from "../parts/picture.tsx";
import { canUndo, undoStroke } from "./undo.ts";

export const TOOL_ICONS: Record<WorksTool, IconName> = {
  fence: "fence",
  path: "path",
  ground: "brush",
  feeder: "feeder",
  heater: "flame",
  cooler: "snowflake",
  building: "move",
  clear: "shovel",
  fence_style: "fence",
  path_style: "path",
};

export function Toolbox(): JSX.Element {
  const game = useGame();
  const researched = game.home.affairs.value?.researched ?? [];
  return (
    <Sheet title={t("nav.build")}>
      <div class="tools">
        {TOOLS.map((tool) => {
          const isLocked = (tool === "heater" || tool === "cooler") && !researched.includes(tool);
          const choose = (): void => (isLocked ? game.showHome({ kind: "research" }) : game.takeTool(tool));
          return (
            <button
              type="button"
              key={tool}
              class={tool === "path" && game.goals.teaches("works") ? "button taught" : "button"}
              onClick={choose}
            >
              <Icon name={TOOL_ICONS[tool]} zoom={2} />
              {t(`build.${tool}`)}
              {isLocked && <small>{t("lab.locked")}</small>}
            </button>
          );
        })}
      </div>
      <div class="choice">
        <Button
          label={t("decor.catalogue")}
          icon="flower"
          tone="primary"
          onClick={() => game.showHome({ kind: "decor", page: "catalogue" })}
        />
        <Button label={t("decor.pens")} icon="label" onClick={() => game.showHome({ kind: "decor", page: "pens" })} />
      </div>
      <small>{t("build.pitch")}</small>
      {canUndo(game) && <Button label={t("build.undoLast")} icon="undo" onClick={() => undoStroke(game)} />}
    </Sheet>
  );
}
