// Colours code that is only read. It stays ordinary text, which the browser can search, select and print.
import { highlightCode, tagHighlighter } from "@lezer/highlight";
import { colours } from "./code-colours";
import { make } from "./dom";
import { loadMode } from "./editor-modes";

const classes = tagHighlighter(Object.entries(colours).map(([kind, tag]) => ({ tag, class: `code-${kind}` })));

export async function colour(code: HTMLElement, language: string): Promise<void> {
  const mode = await loadMode(language);
  if (!mode?.support) return;
  const source = code.textContent;
  const coloured = new DocumentFragment();
  highlightCode(
    source,
    mode.support.language.parser.parse(source),
    classes,
    (text, kind) => coloured.append(kind ? make("span", kind, text) : text),
    () => coloured.append("\n"),
  );
  code.replaceChildren(coloured);
}
