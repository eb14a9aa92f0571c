import type { JSX } from "preact";
import { sound } from "../audio/sound.ts";
import { t } from "../i18n/language.ts";
import { ZOOM_STEP } from "../render/steering.ts";
import type { Stage } from "../scenes/stage.ts";
import { useGame } from "./game-context.ts";
import { Icon } from "./parts/picture.tsx";

export function CameraButtons({ stage }: { readonly stage: Stage }): JSX.Element | null {
  const game = useGame();
  const scene = stage.scene.value;
  if (!scene) return null;
  const { camera } = scene;
  const isMuted = sound.isMuted.value;
  const buttons = [
    { label: t("camera.closer"), face: "+", press: () => camera.zoomBy(ZOOM_STEP) },
    { label: t("camera.further"), face: "−", press: () => camera.zoomBy(1 / ZOOM_STEP) },
    { label: t("camera.recentre"), face: <Icon name="house" />, press: () => camera.glideTo(scene.homeFraming()) },
  ];

  function takePostcard(): void {
    game.putDown();
    const photo = stage.photograph();
    if (photo) game.panel.value = { kind: "decor", page: "postcard", photo };
  }

  return (
    <div class="camera-buttons">
      {buttons.map(({ label, face, press }) => (
        <button
          type="button"
          class="round"
          key={label}
          data-repeatable
          aria-label={label}
          title={label}
          onClick={press}
        >
          {face}
        </button>
      ))}
      <button
        type="button"
        class="round"
        title={t("settings.mute")}
        aria-pressed={isMuted}
        onClick={() => sound.setMuted(!isMuted)}
      >
        <Icon name={isMuted ? "muted" : "speaker"} label={t("settings.mute")} />
      </button>
      {!game.map.value && !game.reserveVisit.value && (
        <button type="button" class="round" title={t("decor.postcard")} onClick={takePostcard}>
          <Icon name="camera" label={t("decor.postcard")} />
        </button>
      )}
    </div>
  );
}
