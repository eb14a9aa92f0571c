import type { JSX } from "preact";
import { useGame } from "../game-context.ts";
import { AnimalList } from "./animal-list.tsx";
import { AnimalPanel } from "./animal-panel.tsx";
import { Lab } from "./lab.tsx";
import { Sales } from "./sales.tsx";

export function OpenPanel(): JSX.Element | null {
  const game = useGame();
  switch (game.panel.value?.kind) {
    case "animal": {
      const animal = game.selected.value;
      return animal ? <AnimalPanel key={animal.id} animal={animal} /> : null;
    }
    case "animals":
      return <AnimalList />;
    case "sales":
      return <Sales />;
    case "lab":
      return <Lab />;
    default:
      return null;
  }
}
