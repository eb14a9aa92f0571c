import type { JSX } from "preact";
import "../../i18n/late-texts/decor.ts";
import type { DecorPanel } from "../../state/decor-panels.ts";
import { Catalogue } from "./catalogue.tsx";
import "./decor.css";
import { PenNames } from "./pen-names.tsx";
import { PieceSheet } from "./piece-sheet.tsx";
import { PostcardSheet } from "./postcard-sheet.tsx";
import { SignSheet } from "./sign-sheet.tsx";

// All of decorating is one download, so that a piece that has been chosen is in hand at once.

export { PieceBar } from "./piece-bar.tsx";

export function DecorPage({ panel }: { readonly panel: DecorPanel }): JSX.Element {
  if (panel.page === "pens") return <PenNames key={panel.penNumber} penNumber={panel.penNumber} />;
  if (panel.page === "piece") return <PieceSheet tile={panel.tile} />;
  if (panel.page === "postcard") return <PostcardSheet photo={panel.photo} />;
  return panel.page === "sign" ? <SignSheet /> : <Catalogue opensOnTrophies={panel.opensOnTrophies ?? false} />;
}
