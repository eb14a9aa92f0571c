import { Text } from "pixi.js";

/** White words with a dark edge, which can be read on any ground. Anchored at their middle. */
export function lettering(text: string, fontSize: number): Text {
  const style = { fontFamily: "Jersey 10", fontSize, fill: 0xffffff, stroke: { color: 0x342436, width: 4 } };
  return new Text({ text, style, anchor: 0.5, resolution: 4 });
}
