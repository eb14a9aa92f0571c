import { signal } from "@preact/signals";

/** What the address names after its `#`, such as `zoo/…`. The browser's Back button then works, and a trail can be linked to. */
export const place = signal(readPlace());

addEventListener("hashchange", () => {
  place.value = readPlace();
});

function readPlace(): { readonly page: string; readonly id: string } {
  const [page = "", id = ""] = location.hash.slice(1).split("/");
  return { page, id };
}

export function linkTo(page: "zoo" | "animal", id: string): string {
  return `#${page}/${encodeURIComponent(id)}`;
}

/** The query box's text, which outlasts a visit to another page. */
export const draftQuery = signal("select name, coins, is_bot, zoo_id\nfrom zoos\norder by coins desc\nlimit 20");
