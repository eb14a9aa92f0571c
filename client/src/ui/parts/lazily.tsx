import { effect, signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { recoverFromFailedDownload } from "../../browser/release.ts";
import { t } from "../../i18n/language.ts";
import { Button } from "./action.tsx";

const isPlayerActive = signal(false);

/** For the player's first move, after which any screen may soon be opened. */
export function fetchLateScreens(): void {
  isPlayerActive.value = true;
}

/** A screen that the first download goes without. */
export function lazily<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  const download = async (): Promise<void> => {
    loaded.value = await load();
  };
  effect(() => {
    // A failure matters only once the screen is opened.
    if (isPlayerActive.value) download().catch(() => {});
  });
  return (props) => {
    const Screen = loaded.value;
    return Screen ? <Screen {...props} /> : <Downloading download={download} />;
  };
}

/** A short wait goes by without a word. */
function Downloading({ download }: { readonly download: () => Promise<void> }): JSX.Element {
  const [hasFailed, setFailed] = useState(false);
  useLayoutEffect(() => {
    download().catch(() => setFailed(true));
  }, [download]);
  useLayoutEffect(() => {
    if (hasFailed) void recoverFromFailedDownload();
  }, [hasFailed]);
  return (
    <div class="downloading later card" role="status">
      {t(hasFailed ? "download.failed" : "download.waiting")}
      {hasFailed && <Button label={t("link.reload")} onClick={() => location.reload()} />}
    </div>
  );
}
