import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Remedy } from "../../state/remedies.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";

interface Props {
  readonly remedy: Remedy;
  readonly isUrged?: boolean;
}

export function RemedyButton({ remedy: { intentions, refitted, ...look }, isUrged }: Props): JSX.Element {
  const game = useGame();
  const isBusy = useSignal(false);

  async function apply(): Promise<void> {
    // Half a refit would be paid for, and help nobody.
    if (refitted && (look.price ?? 0) > Math.max(0, game.home.coins.value)) return game.showRefusal("not_enough_coins");
    isBusy.value = true;
    await game.actInTurn(intentions);
    isBusy.value = false;
  }

  return <Button {...look} {...(isUrged && { tone: "primary" })} isBusy={isBusy.value} onClick={() => void apply()} />;
}
