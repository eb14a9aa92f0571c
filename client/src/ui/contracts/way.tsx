import type { Contract } from "@builazoo/shared/rules/market/contracts";
import type { ComponentChildren, JSX } from "preact";
import type { IconName } from "../../art/scenery/icons.ts";
import { Icon } from "../parts/picture.tsx";

export interface WayProps {
  readonly contract: Contract;
}

interface Props {
  readonly icon: IconName;
  readonly title: string;
  readonly children: ComponentChildren;
}

/** One of the ways to fill a contract. */
export function Way({ icon, title, children }: Props): JSX.Element {
  return (
    <div class="way-to-fill">
      <h3>
        <Icon name={icon} /> {title}
      </h3>
      {children}
    </div>
  );
}
