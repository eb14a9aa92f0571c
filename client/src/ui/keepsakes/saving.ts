import { t } from "../../i18n/language.ts";
import "../../i18n/late-texts/decor.ts";
import type { Game } from "../../state/game.ts";
import type { CardView } from "../../state/views.ts";
import { saveFile } from "../account/save-file.ts";
import { drawAnimalCard } from "./animal-card.ts";

export function savePicture(game: Game, file: File): void {
  saveFile(file.name, file.type, file);
  game.toasts.show({ level: "info", icon: "camera", text: t("keepsake.saved", { file: file.name }) });
}

/** Of an animal in the zoo that is on screen. */
export async function saveCard(game: Game, animal: CardView): Promise<void> {
  const card = await drawAnimalCard(animal, game.shown.value.zoo.value?.name ?? "");
  savePicture(game, await card.toFile(animal.name));
}
