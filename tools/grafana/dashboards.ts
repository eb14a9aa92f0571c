import type { Panel } from "../../server/src/admin/panels/panel.ts";
import { PANELS } from "../../server/src/admin/panels/panels.ts";

/** As in `grafana/provisioning/datasources`. */
const DATASOURCE = { type: "grafana-postgresql-datasource", uid: "builazoo" };
const TAG = "builazoo";
/** Grafana's grid is 24 columns wide. */
const PANEL_SIZE = { w: 12, h: 10 };
const PANELS_PER_ROW = 2;

/** Grafana's `trend` is its line chart for an axis that is not a time, and takes the first number as that axis. */
const LOOKS: Record<Panel["shape"], object> = {
  lines: {
    type: "trend",
    fieldConfig: { defaults: { color: { mode: "palette-classic" }, custom: { drawStyle: "line" } }, overrides: [] },
    options: { legend: { showLegend: true, displayMode: "list", placement: "bottom" }, tooltip: { mode: "multi" } },
  },
  table: { type: "table", options: { showHeader: true } },
};

/** One dashboard a section, by the name of its file. */
export function dashboards(): Map<string, object> {
  const sections = new Set(PANELS.map(({ section }) => section));
  return new Map([...sections].map((section) => [`${section.toLowerCase()}.json`, dashboardOf(section)]));
}

function dashboardOf(section: Panel["section"]): object {
  return {
    uid: `${TAG}-${section.toLowerCase()}`,
    title: section,
    tags: [TAG],
    schemaVersion: 39,
    editable: false,
    timepicker: { hidden: true },
    links: [{ type: "dashboards", tags: [TAG], asDropdown: false }],
    panels: PANELS.filter((panel) => panel.section === section).map(grafanaPanelOf),
  };
}

function grafanaPanelOf({ title, description, shape, sql }: Panel, index: number): object {
  const [column, row] = [index % PANELS_PER_ROW, Math.floor(index / PANELS_PER_ROW)];
  return {
    id: index + 1,
    title,
    description,
    gridPos: { x: column * PANEL_SIZE.w, y: row * PANEL_SIZE.h, ...PANEL_SIZE },
    datasource: DATASOURCE,
    targets: [{ refId: "A", datasource: DATASOURCE, editorMode: "code", format: "table", rawQuery: true, rawSql: sql }],
    ...LOOKS[shape],
  };
}
