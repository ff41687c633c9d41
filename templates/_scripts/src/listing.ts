// Colours code that is only read. It stays ordinary text, which the browser can search, select and print.
import { highlightCode, tagHighlighter } from "@lezer/highlight";
import { colours } from "./code-colours";
import { make } from "./dom";
import { loadMode } from "./editor-modes";

const classes = tagHighlighter(Object.entries(colours).map(([kind, tag]) => ({ tag, class: `code-${kind}` })));

// What authors write after the backquotes that open a block of code.
const aliases = new Map([["c++", "cpp"], ["cc", "cpp"], ["golang", "go"], ["js", "javascript"], ["py", "python"], ["python3", "python"], ["rs", "rust"]]);

export async function colour(code: HTMLElement, language: string): Promise<void> {
  const mode = await loadMode(aliases.get(language) ?? language);
  if (!mode) return;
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
