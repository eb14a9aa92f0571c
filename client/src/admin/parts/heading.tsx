import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** Names the page and its tab. It takes the focus, so that a keyboard or a screen reader goes on from the new page. */
export function Heading({ text }: { readonly text: string }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  useEffect(() => {
    document.title = `${text} · Builazoo admin`;
  }, [text]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      <bdi>{text}</bdi>
    </h1>
  );
}
