import type { JSX } from "preact";
import { t } from "../../i18n/language.ts";
import { type Answers, SecondThought } from "../parts/second-thought.tsx";

interface Props extends Answers {
  /** The animal's. */
  readonly name: string;
  readonly price: number;
  readonly suggested: number;
}

export function FarTooLow({ name, price, suggested, ...answers }: Props): JSX.Element {
  const question = t("sell.farTooLow", { name, price, suggested });
  return <SecondThought question={question} yes={t("sell.anyway", { price })} {...answers} />;
}
