import type { Intention } from "@builazoo/shared/protocol/commands";
import type { JSX } from "preact";
import type { IconName } from "../../art/scenery/icons.ts";
import { useGame } from "../game-context.ts";
import { Coins } from "./figures.tsx";
import { Icon } from "./picture.tsx";

interface ButtonProps {
  readonly label: string;
  readonly icon?: IconName;
  readonly price?: number;
  readonly gain?: number;
  readonly tone?: "primary" | "danger";
  readonly disabled?: boolean;
  readonly isBusy?: boolean;
  /** Whether it is the one that the next goal asks for. */
  readonly isTaught?: boolean;
  readonly onClick: () => void;
}

export function Button({
  label,
  icon,
  price,
  gain,
  tone,
  disabled,
  isBusy,
  isTaught,
  onClick,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${tone ?? ""} ${isTaught && !disabled ? "taught" : ""}`}
      // Not `disabled`, which would drop the focus from a button that has just done its job.
      aria-disabled={disabled}
      aria-busy={isBusy}
      onClick={() => isBusy || disabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
      {price !== undefined && <Coins amount={price} />}
      {gain !== undefined && <Coins amount={`+${gain}`} />}
    </button>
  );
}

type ActionProps = Omit<ButtonProps, "onClick" | "isBusy"> & { readonly intention: Intention };

/** A button that sends a command, and shows it as pending until the server has answered. */
export function Action({ intention, ...look }: ActionProps): JSX.Element {
  const game = useGame();
  return <Button {...look} isBusy={game.isPending(intention)} onClick={() => void game.act(intention)} />;
}
