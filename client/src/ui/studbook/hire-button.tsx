import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { useGame } from "../game-context.ts";
import { Button } from "../parts/action.tsx";

interface Props {
  readonly studId: string;
  readonly mateId: string;
  readonly fee: number;
  readonly isBarred: boolean;
  readonly onHired?: () => void;
  /** Its terms may have changed. */
  readonly onRefused: () => void;
}

export function HireButton({ studId, mateId, fee, isBarred, onHired, onRefused }: Props): JSX.Element {
  const game = useGame();
  async function hire(): Promise<void> {
    if (await game.act({ type: "hire_stud", stud_id: studId, animal_id: mateId, fee })) onHired?.();
    else onRefused();
  }
  return (
    <Button
      label={t("stud.hire")}
      icon="heart"
      tone="primary"
      price={fee}
      disabled={isBarred}
      isBusy={game.isPending({ type: "hire_stud", stud_id: studId })}
      onClick={() => void hire()}
    />
  );
}
