import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import "./final-choice.css";
import { isWithinReach } from "./second-tap.ts";

interface Props {
  /** A button that does no harm. */
  readonly safe: JSX.Element;
  /** A button that cannot be taken back. */
  readonly final: JSX.Element;
}

/**
 * Two buttons far apart, scrolled into view. They change sides if the final one would appear under the finger, so
 * that no second tap reaches it, however late.
 */
export function FinalChoice({ safe, final }: Props): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  const [isReversed, setReversed] = useState(false);
  useLayoutEffect(() => {
    row.current?.scrollIntoView({ block: "nearest" });
    const button = row.current?.lastElementChild;
    if (button) setReversed(isWithinReach(button));
  }, []);
  return (
    <div class={isReversed ? "final-choice reversed" : "final-choice"} ref={row}>
      {safe}
      {final}
    </div>
  );
}
