import type { Column } from "@builazoo/shared/protocol/admin";
import type { ComponentChildren } from "preact";
import { linkTo } from "../place.ts";
import { factsIn, titleOf } from "../plain-words.ts";

export type Row = readonly (string | null)[];

export interface ShownColumn {
  readonly title: string;
  readonly kind: Column["kind"];
  show(row: Row): ComponentChildren;
}

const LINKED = /(?:^|_)(zoo|animal)_id$/;
const SHORT_ID = 8;
const NUMBERS = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

export function formatNumber(value: number): string {
  return NUMBERS.format(value);
}

/** Names and values as the database gave them. */
export function exactColumns(columns: readonly Column[]): ShownColumn[] {
  return columns.map(({ name, kind }, index) => ({
    title: name,
    kind,
    show: (row) => linked(name, row[index], row[index]) ?? <span class="note">null</span>,
  }));
}

/** For reading at a glance: an id and the name that goes with it become one link. */
export function readableColumns(columns: readonly Column[]): ShownColumn[] {
  const names = columns.map(({ name }) => name);
  const labels = names.map((name) => labelFor(name, names));
  const link = (idPlace: number): ShownColumn => {
    const name = names[idPlace] ?? "";
    const label = (row: Row): string | undefined => row[labels[idPlace] ?? -1] ?? row[idPlace]?.slice(0, SHORT_ID);
    const title = titleOf(name.replace(/_id$/, ""));
    return { title, kind: "text", show: (row) => linked(name, row[idPlace], label(row)) };
  };
  return columns.flatMap(({ name, kind }, index): ShownColumn[] => {
    if (labels.includes(index)) return [link(labels.indexOf(index))];
    if (LINKED.test(name)) return labels[index] === -1 ? [link(index)] : [];
    return [{ title: titleOf(name), kind, show: (row) => readable(row[index], kind) }];
  });
}

/** The place of the column that names an id, such as `seller_zoo`, `seller_name` or `seller` for `seller_zoo_id`, or -1. */
function labelFor(name: string, names: readonly string[]): number {
  if (!LINKED.test(name)) return -1;
  const candidates = [name.replace(/_id$/, ""), name.replace(/zoo_id$/, "name"), name.replace(/_zoo_id$/, "")];
  return names.findIndex((other) => other !== name && candidates.includes(other));
}

/** Players' text is isolated, so that a name in Arabic or Hebrew does not reorder what stands around it. */
function linked(column: string, id: string | null | undefined, label: string | null | undefined): ComponentChildren {
  if (id === null || id === undefined) return null;
  const page = LINKED.exec(column)?.[1];
  const text = <bdi>{label}</bdi>;
  return page === "zoo" || page === "animal" ? <a href={linkTo(page, id)}>{text}</a> : text;
}

function readable(cell: string | null | undefined, kind: Column["kind"]): ComponentChildren {
  if (cell === null || cell === undefined) return null;
  if (kind === "number") return formatNumber(Number(cell));
  if (kind === "boolean") return cell === "true" ? "yes" : "no";
  if (kind === "time") return cell.replace(/T([\d:]{8}).*/, " $1 UTC");
  if (kind !== "json") return <bdi>{cell}</bdi>;
  return factsIn(cell).map(({ label, text }) => (
    <div key={label}>
      {label && `${label}: `}
      <bdi>{text}</bdi>
    </div>
  ));
}
