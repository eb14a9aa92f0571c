import type { JSX } from "preact";
import { t } from "../i18n/language.ts";
import type { Stage } from "../stage/stage.ts";
import { Icon } from "./parts/picture.tsx";

const ZOOM_STEP = 1.5;

export function CameraButtons({ stage }: { readonly stage: Stage }): JSX.Element | null {
  const scene = stage.scene.value;
  if (!scene) return null;
  const { camera } = scene;
  const buttons = [
    { label: t("camera.closer"), face: "+", press: () => camera.zoomBy(ZOOM_STEP) },
    { label: t("camera.further"), face: "−", press: () => camera.zoomBy(1 / ZOOM_STEP) },
    { label: t("camera.recentre"), face: <Icon name="house" />, press: () => camera.glideTo(scene.homeFraming()) },
  ];
  return (
    <div class="camera-buttons">
      {buttons.map(({ label, face, press }) => (
        <button type="button" class="round" key={label} aria-label={label} title={label} onClick={press}>
          {face}
        </button>
      ))}
    </div>
  );
}
