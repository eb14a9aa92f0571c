import { biomeOf } from "@builazoo/shared/catalog/biomes";
import { RARITIES, type Rarity } from "@builazoo/shared/rules/animals/animal";
import { t } from "../../i18n/language.ts";
import { biomeName, rarityName, speciesName } from "../../i18n/words.ts";
import { figureWorker } from "../../render/drawing-workers.ts";
import { type CardView, lookOf } from "../../state/views.ts";
import { Easel, PAPER } from "./easel.ts";

const CARD = { width: 750, height: 1050, margin: 36 };
/** Square, as a portrait is cut. */
const WINDOW = { x: 95, y: 164, width: 560, height: 560 };
const INDENT = 72;
const RAYS = 12;
/** The light and the dark of each rarity's frame. */
const FRAMES: Record<Rarity, readonly [string, string]> = {
  1: ["#d9b98a", "#a67c4a"],
  2: ["#9fdc7c", "#3f9448"],
  3: ["#8fd0ff", "#3a74e0"],
  4: ["#cdb6f7", "#6b3fb8"],
  5: ["#fff0a8", "#e09a12"],
};

/** A collector's card, framed by the animal's rarity, on a ground of its colour. */
export async function drawAnimalCard(animal: CardView, zooName: string): Promise<Easel> {
  const { width, height, margin } = CARD;
  const easel = await Easel.open(width, height, animal.name + zooName);
  const frame = easel.pen.createLinearGradient(0, 0, width, height);
  for (let stop = 0; stop <= 4; stop++) frame.addColorStop(stop / 4, FRAMES[animal.rarity][stop % 2] ?? PAPER);
  easel.panel({ x: 3, y: 3, width: width - 6, height: height - 6 }, 48, frame);
  easel.panel({ x: margin, y: margin, width: width - 2 * margin, height: height - 2 * margin }, 26, PAPER);

  const [middle, room] = [width / 2, width - 2 * INDENT];
  easel.write(animal.name, middle, 100, { font: "display", size: 116, room });
  await drawWindow(easel, animal);
  drawStars(easel, animal.rarity, WINDOW.y + WINDOW.height);
  easel.write(speciesName(animal.type), middle, 804, { font: "display", size: 72, room });

  const facts = [
    { text: biomeName(animal.color_id), fill: `${biomeOf(animal.color_id).swatch}80` },
    { text: rarityName(animal.rarity), fill: FRAMES[animal.rarity][0] },
    { text: t(`stage.${animal.stage}`), fill: "white" },
  ];
  for (const [place, { text, fill }] of facts.entries()) {
    const box = { x: INDENT + 207 * place, y: 852, width: 192, height: 60 };
    easel.panel(box, 30, fill);
    easel.write(text, box.x + box.width / 2, box.y + 32, { font: "body", size: 28, room: box.width - 32 });
  }

  easel.icon("house", INDENT + 24, 964, 3);
  easel.write(zooName, INDENT + 60, 966, { font: "body", size: 32, room: 390, align: "left" });
  easel.write("Builazoo", INDENT + room, 966, {
    font: "display",
    size: 42,
    room: 140,
    align: "right",
    color: "#236c32",
  });
  return easel;
}

async function drawWindow(easel: Easel, animal: CardView): Promise<void> {
  const isEgg = animal.stage === "egg";
  const likeness = await (isEgg
    ? figureWorker.drawEgg(animal.color_id)
    : figureWorker.drawLargePortrait(lookOf(animal)));
  const { pen } = easel;
  const [x, y] = [WINDOW.x + WINDOW.width / 2, WINDOW.y + WINDOW.height / 2];
  const glow = pen.createRadialGradient(x, y, 60, x, y, 420);
  glow.addColorStop(0, "white");
  glow.addColorStop(1, biomeOf(animal.color_id).swatch);
  easel.panel(WINDOW, 22, glow, () => {
    pen.fillStyle = "#ffffff48";
    pen.beginPath();
    for (let ray = 0; ray < RAYS; ray++) {
      pen.moveTo(x, y);
      pen.arc(x, y, WINDOW.width, (2 * Math.PI * ray) / RAYS, (2 * Math.PI * (ray + 0.5)) / RAYS);
    }
    pen.fill();
    easel.stamp(likeness, x, y, isEgg ? 12 : WINDOW.height / likeness.height, !isEgg);
  });
}

/** Those that it lacks are faint. */
function drawStars(easel: Easel, rarity: Rarity, y: number): void {
  easel.panel({ x: CARD.width / 2 - 190, y: y - 42, width: 380, height: 84 }, 42, "white", () => {
    for (const star of RARITIES) {
      easel.pen.globalAlpha = star <= rarity ? 1 : 0.15;
      easel.icon("star", CARD.width / 2 + 66 * (star - 3), y, 4);
    }
  });
}
