import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import { useGame } from "../game-context.ts";
import { drawPostcard } from "../keepsakes/postcard.ts";
import { savePicture } from "../keepsakes/saving.ts";
import { Sheet } from "../panels/sheet.tsx";
import { Button } from "../parts/action.tsx";

/** Sharing is offered where the device has a way to. */
const CAN_SHARE = navigator.canShare?.({ files: [new File([], "postcard.png", { type: "image/png" })] }) ?? false;

/** The postcard of the zoo on screen, before it is saved. */
export function PostcardSheet({ photo }: { readonly photo: HTMLCanvasElement }): JSX.Element {
  const game = useGame();
  const made = useSignal<{ readonly url: string; readonly file: File }>();
  const zoo = game.shown.value.zoo.value?.name ?? "";
  useEffect(() => {
    const estate = game.shown.peek().estate.peek();
    if (!estate) return;
    void drawPostcard(photo, estate).then(async (postcard) => {
      made.value = { url: postcard.canvas.toDataURL("image/jpeg"), file: await postcard.toFile(zoo) };
    });
  }, [game, photo]);
  const { url, file } = made.value ?? {};

  // It fails when the player closes the device's list without choosing.
  const share = (): void => void (file && navigator.share({ files: [file] }).catch(() => {}));
  return (
    <Sheet title={t("decor.postcard")} isTall>
      <div class="postcard">{url && <img src={url} alt={t("keepsake.preview", { zoo })} />}</div>
      <div class="choice">
        <Button
          label={t("keepsake.save")}
          icon="camera"
          tone="primary"
          isBusy={!file}
          onClick={() => file && savePicture(game, file)}
        />
        {CAN_SHARE && <Button label={t("keepsake.share")} icon="friends" isBusy={!file} onClick={share} />}
      </div>
      <small>{t("keepsake.pitch")}</small>
    </Sheet>
  );
}
