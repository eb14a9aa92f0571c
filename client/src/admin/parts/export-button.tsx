import { CsvExport } from "@builazoo/shared/protocol/admin";
import type { JSX } from "preact";
import { askAdmin } from "../session.ts";
import { useTask } from "./task.tsx";

/** Without it, Excel reads UTF-8 as another encoding. */
const BYTE_ORDER_MARK = "\ufeff";

interface Props {
  readonly name: string;
  readonly query: { readonly sql: string; readonly seconds?: number };
}

export function ExportButton({ name, query }: Props): JSX.Element {
  const task = useTask();
  const save = async (): Promise<string | undefined> => {
    const { csv, is_cut } = await askAdmin("/query/csv", CsvExport, query);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([BYTE_ORDER_MARK, csv], { type: "text/csv" }));
    link.download = `${name.toLowerCase().replace(/\W+/g, "-")}.csv`;
    link.click();
    URL.revokeObjectURL(link.href);
    return is_cut ? "The file holds only the first rows. For more, use builazoo sql --csv." : undefined;
  };
  return (
    <>
      <button type="button" aria-disabled={task.isRunning} onClick={() => task.run(save)}>
        Export CSV
      </button>
      {task.report}
    </>
  );
}
