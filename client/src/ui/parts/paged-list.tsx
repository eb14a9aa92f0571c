import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n/language.ts";
import type { Page } from "../../net/market.ts";
import { Button } from "./action.tsx";
import { type Failure, failureOf, failureText } from "./answer.tsx";

interface Props<Item> {
  /** If it is replaced, its rows change in place and new ones come last, so that none moves under a finger. */
  readonly first: Page<Item>;
  readonly fetchPage: (cursor: string) => Promise<Page<Item>>;
  readonly show: (item: Item) => ComponentChildren;
}

/** Rows, with a button that adds the next page to them. */
export function PagedList<Item extends { readonly id: string | number }>({
  first,
  fetchPage,
  show,
}: Props<Item>): JSX.Element {
  const [pages, setPages] = useState({ ...first, seen: 0 });
  const { next, seen } = pages;
  const known = useRef<readonly Item[]>([]);
  const items = [
    ...new Map([...pages.items, ...known.current, ...first.items].map((item) => [item.id, item])).values(),
  ];
  known.current = items;
  const [status, setStatus] = useState<Failure | "busy">();
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const firstNew = seen > 0 && list.current?.children[seen];
    if (firstNew instanceof HTMLElement) firstNew.focus();
  }, [seen]);

  async function extend(cursor: string): Promise<void> {
    setStatus("busy");
    try {
      const page = await fetchPage(cursor);
      // The market moves between two pages, so a row can come twice.
      const added = page.items.filter(({ id }) => !items.some((item) => item.id === id));
      setPages({ items: [...items, ...added], next: page.next, seen: items.length });
      setStatus(undefined);
    } catch (error) {
      setStatus(failureOf(error));
    }
  }

  return (
    <>
      <ul class="rows" ref={list}>
        {items.map((item) => (
          <li key={item.id} tabIndex={-1}>
            {show(item)}
          </li>
        ))}
      </ul>
      {status && status !== "busy" && (
        <p class="warning" role="alert">
          {failureText(status)}
        </p>
      )}
      {next !== null && (
        <Button label={t("search.more")} isBusy={status === "busy"} onClick={() => void extend(next)} />
      )}
    </>
  );
}
