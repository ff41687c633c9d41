// The editor lives in a shadow root, which the stylesheet cannot reach, but its tokens can.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const frame = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", fontVariantLigatures: "none", lineHeight: "1.6" },
  ".cm-content": { padding: "10px 0" },
  ".cm-cursor, .cm-dropCursor": { borderLeft: "2px solid var(--accent)" },
  ".cm-gutters": { border: "none", backgroundColor: "var(--surface)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "40px", padding: "0 10px 0 8px" },
  ".cm-activeLine": { backgroundColor: "transparent" },
  "&.cm-focused .cm-activeLine": { backgroundColor: "var(--squares)" },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": { background: "var(--code-selection)" },
  ".cm-selectionMatch, &.cm-focused .cm-matchingBracket": { backgroundColor: "transparent", outline: "1px solid var(--edge)" },
  ".cm-searchMatch": { backgroundColor: "#ffd84a55" },
  ".cm-panels, .cm-tooltip": { border: "1px solid var(--line)", backgroundColor: "var(--sunken)", color: "var(--ink)" },
  ".cm-panels.cm-panels-bottom": { borderColor: "var(--line)", borderWidth: "1px 0" },
  ".cm-textfield, .cm-button": { border: "1px solid var(--edge)", borderRadius: "4px", background: "var(--surface)", color: "inherit", fontSize: "85%" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--mono)" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--primary)", color: "#fff" },
});

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction, tags.meta], color: "var(--code-keyword)" },
  { tag: [tags.string, tags.regexp], color: "var(--code-string)" },
  { tag: [tags.number, tags.bool, tags.null, tags.escape], color: "var(--code-number)" },
  { tag: [tags.typeName, tags.className, tags.namespace], color: "var(--code-type)" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.macroName], color: "var(--accent)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

// CodeMirror measures nothing until it is scrolled into view, so a listing's numbers must line up unmeasured.
export const listingTheme: Extension = EditorView.theme({
  ".cm-scroller .cm-content": { padding: "0" },
  ".cm-scroller": { padding: "10px 0" },
  ".cm-gutterElement:not(:first-child)": { minHeight: "1.6em" },
});

export const theme: Extension = [frame, syntaxHighlighting(colours)];
