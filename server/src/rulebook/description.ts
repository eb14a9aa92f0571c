/** What a description can name, by the class of the `em` round it: `<em class="etat">Brisé</em>`. */
export const REFERENCES = ["caracteristique", "etat", "competence"] as const;

export interface Description {
  /** Without its tags. */
  readonly text: string;
  readonly references: readonly { readonly kind: (typeof REFERENCES)[number]; readonly label: string }[];
}

const TAG = /^<(?<closing>\/?)(?<name>p|b|i|em|strong|ul|ol|li)(?: class="(?<kind>\w+)")?>$/;
const BREAK = /^<br ?\/?>$/;

/**
 * Undefined unless it is made of a few harmless tags, each closed in its turn. An HTML parser would not do here, since
 * it repairs what this must refuse.
 */
export function parseDescription(html: string): Description | undefined {
  const open: { name: string; kind: (typeof REFERENCES)[number] | undefined; from: number }[] = [];
  const references: Description["references"][number][] = [];
  let text = "";
  for (const piece of html.split(/(<[^<>]*>)/)) {
    if (!piece.includes("<") || BREAK.test(piece)) {
      text += piece.replace(BREAK, " ");
      continue;
    }
    const { closing, name, kind: given } = TAG.exec(piece)?.groups ?? {};
    const kind = REFERENCES.find((known) => known === given);
    if (name === undefined || (given !== undefined && (!kind || closing || name !== "em"))) return undefined;
    if (!closing) {
      open.push({ name, kind, from: text.length });
      continue;
    }
    const opened = open.pop();
    if (opened?.name !== name) return undefined;
    if (opened.kind) references.push({ kind: opened.kind, label: text.slice(opened.from).trim() });
  }
  return open.length === 0 ? { text: text.trim(), references } : undefined;
}
