import type { JSX } from "preact";
import { t } from "../i18n/language.ts";
import { Button } from "./parts/action.tsx";
import { Icon } from "./parts/picture.tsx";

/** Covers the screen until the zoo can be played. The hint on a long wait fades in by itself. */
export function Curtain({ hasFailed }: { readonly hasFailed: boolean }): JSX.Element {
  return (
    <div class="curtain" role="status">
      <Icon name={hasFailed ? "alert" : "paw"} zoom={4} />
      <h1>{t(hasFailed ? "link.failed" : "link.connecting")}</h1>
      <div class={hasFailed ? "remedy" : "remedy later"}>
        <p>{t(hasFailed ? "link.noCanvas" : "link.slow")}</p>
        <Button label={t("link.reload")} onClick={() => location.reload()} />
      </div>
    </div>
  );
}
