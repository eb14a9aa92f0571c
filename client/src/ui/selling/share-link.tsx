import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";

/** Copies a link as it appears, and leaves it selected for a browser that will not. */
export function ShareLink({ label, link }: { readonly label: string; readonly link: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState<boolean>();
  useLayoutEffect(() => {
    if (field.current) void copy(field.current).then(setCopied);
  }, []);
  return (
    <div class="remedy share">
      <input ref={field} readOnly aria-label={label} value={link} onFocus={(event) => event.currentTarget.select()} />
      <small role="status">{isCopied !== undefined && t(isCopied ? "sales.copied" : "sales.copyByHand")}</small>
    </div>
  );
}

async function copy(field: HTMLInputElement): Promise<boolean> {
  field.focus();
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page that is served without TLS has no `navigator.clipboard`.
    return document.execCommand("copy");
  }
}
