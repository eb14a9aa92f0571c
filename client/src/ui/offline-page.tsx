import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isGameServed } from "../browser/release.ts";
import { t } from "../i18n/language.ts";
import { pauseAfter } from "../net/pause.ts";
import { Entrance } from "./entrance.tsx";

export function OfflinePage(): JSX.Element {
  useEffect(() => void reloadOnceServed(), []);
  return (
    <Entrance>
      <div class="offline-note" role="status">
        <h2>{t("offline.title")}</h2>
        <p>{t("offline.why")}</p>
        <small>{t("offline.waiting")}</small>
      </div>
    </Entrance>
  );
}

/** It asks the server, since a browser that calls itself online may only have reached a router. */
async function reloadOnceServed(): Promise<void> {
  let failures = 0;
  do await pauseAfter(failures++);
  while (document.hidden || !(await isGameServed()));
  location.reload();
}
