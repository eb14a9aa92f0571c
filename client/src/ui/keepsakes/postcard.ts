import { biomeOf } from "@builazoo/shared/catalog/biomes";
import { beautyOf } from "@builazoo/shared/rules/land/beauty";
import { dayOf, seasonOf } from "@builazoo/shared/rules/time";
import type { IconName } from "../../art/scenery/icons.ts";
import { t } from "../../i18n/language.ts";
import { speciesName } from "../../i18n/words.ts";
import { figureWorker } from "../../render/drawing-workers.ts";
import { type AnimalView, type Estate, lookOf } from "../../state/views.ts";
import { Easel, GOLD, INK, PAPER } from "./easel.ts";

const MARGIN = 56;
const CAPTION_HEIGHT = 84;
const AIRMAIL = { width: 22, stripe: 44, colors: ["#d9483f", "#3a74e0"] };
const STAMP = { width: 204, height: 268, tooth: 17 };

/** A photo of a zoo, with its name and its scores, and its rarest animal on the stamp. */
export async function drawPostcard(photo: HTMLCanvasElement, { zoo, terrain, animals }: Estate): Promise<Easel> {
  const [width, height] = [photo.width + 2 * MARGIN, photo.height + 2 * MARGIN + CAPTION_HEIGHT];
  const easel = await Easel.open(width, height, zoo.name);
  drawAirmailPaper(easel);
  const frame = { x: MARGIN, y: MARGIN, width: photo.width, height: photo.height };
  easel.panel(frame, 26, INK, () => easel.pen.drawImage(photo, MARGIN, MARGIN));

  const [left, foot] = [MARGIN + 40, MARGIN + photo.height];
  const title = { font: "display", room: photo.width - 80, align: "left" } as const;
  easel.write(t("keepsake.greetings"), left, foot - 176, { ...title, size: 68, color: PAPER, edge: 7 });
  easel.write(zoo.name, left, foot - 84, { ...title, size: 160, color: GOLD, edge: 11 });

  const scores: [IconName, number][] = [
    ["paw", animals.length],
    ["sparkle", zoo.attractiveness],
    ["flower", beautyOf(terrain.plot)],
  ];
  const line = foot + 58;
  let x = MARGIN + 28;
  for (const [icon, score] of scores) {
    easel.icon(icon, x, line, 3);
    x += 90 + easel.write(String(score), x + 32, line, { font: "display", size: 60, room: 120, align: "left" });
  }
  const date = `${t(`season.${seasonOf(zoo.tick)}`)}, ${t("time.day", { day: dayOf(zoo.tick) + 1 })}`;
  const right = width - MARGIN - 4;
  easel.write(`${date} · Builazoo`, right, line, { font: "body", size: 32, room: right - x, align: "right" });

  const [star] = animals
    .filter(({ stage }) => stage !== "egg")
    .sort((a, b) => b.rarity - a.rarity || b.value - a.value);
  if (star) await drawStamp(easel, star);
  return easel;
}

function drawAirmailPaper({ pen, canvas: { width, height } }: Easel): void {
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, width, height);
  pen.save();
  pen.transform(1, 0, -1, 1, 0, 0);
  for (let stripe = 0; 2 * stripe * AIRMAIL.stripe < width + height; stripe++) {
    pen.fillStyle = AIRMAIL.colors[stripe % AIRMAIL.colors.length] ?? INK;
    pen.fillRect(2 * stripe * AIRMAIL.stripe, 0, AIRMAIL.stripe, height);
  }
  pen.restore();
  pen.fillRect(AIRMAIL.width, AIRMAIL.width, width - 2 * AIRMAIL.width, height - 2 * AIRMAIL.width);
}

async function drawStamp(easel: Easel, animal: AnimalView): Promise<void> {
  const portrait = await figureWorker.drawPortrait(lookOf(animal));
  const { pen, canvas } = easel;
  const { width, height, tooth } = STAMP;
  pen.save();
  pen.translate(canvas.width - width - MARGIN - 30, MARGIN + 22);
  pen.rotate(0.06);
  // A thick dotted line round the paper makes its teeth.
  pen.save();
  Object.assign(pen, { fillStyle: "white", strokeStyle: "white", lineWidth: 12, lineCap: "round" });
  Object.assign(pen, { shadowColor: `${INK}90`, shadowBlur: 10, shadowOffsetY: 4 });
  pen.setLineDash([0, tooth]);
  pen.strokeRect(0, 0, width, height);
  pen.shadowColor = "transparent";
  pen.fillRect(0, 0, width, height);
  pen.restore();

  const side = width - 24;
  easel.panel({ x: 12, y: 12, width: side, height: side }, 8, `${biomeOf(animal.color_id).swatch}70`, () =>
    easel.stamp(portrait, width / 2, width / 2, side / portrait.width, true),
  );
  easel.write(speciesName(animal.type), width / 2, width + 8, { font: "display", size: 34, room: side });
  for (let star = 0; star < animal.rarity; star++) {
    easel.icon("star", width / 2 + 32 * (star - (animal.rarity - 1) / 2), height - 24, 2);
  }
  pen.restore();
}
