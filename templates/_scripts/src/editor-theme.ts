// The editor lives in a shadow root, which the stylesheet cannot reach, but its tokens can.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { colours } from "./code-colours";

const frame = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", fontVariantLigatures: "none", lineHeight: "1.6" },
  ".cm-content": { padding: "10px 0" },
  ".cm-cursor, .cm-dropCursor": { borderLeft: "2px solid var(--accent)" },
  ".cm-gutters": { border: "none", backgroundColor: "var(--surface)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "28px", padding: "0 10px 0 0" },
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
  ".cm-tooltip": { borderRadius: "var(--radius)", boxShadow: "var(--shadow)", overflow: "hidden" },
  ".cm-completionMatchedText": { fontWeight: "700", textDecoration: "none" },
  ".offers-keyword": { color: "var(--code-keyword)" },
  ".offers-function": { color: "var(--code-call)" },
  ".cm-gutter-lint": { width: "16px" },
  ".cm-gutter-lint .cm-gutterElement": { padding: "0.5em 0 0 6px" },
  ".cm-gutter-lint .cm-lint-marker": { width: "9px", height: "9px", borderRadius: "50%", background: "var(--bad)", content: "normal" },
  ".cm-gutter-lint .cm-lint-marker-warning": { background: "var(--warn)" },
  ".cm-lintRange.cm-lintRange-error": { background: "var(--bad-wash)", textDecoration: "underline wavy var(--bad)", textDecorationSkipInk: "none" },
  ".cm-lintRange.cm-explained": { background: "none" },
  ".cm-lintRange-warning.cm-explained": { textDecoration: "underline wavy var(--warn)", textDecorationSkipInk: "none" },
  ".cm-marked-error, .cm-remark-error": { "--pen": "var(--bad)", "--wash": "var(--bad-wash)" },
  ".cm-marked-warning, .cm-remark-warning": { "--pen": "var(--warn)", "--wash": "var(--warn-wash)" },
  ".cm-marked-region, .cm-marked-suspect, .cm-remark-suspect": { "--pen": "var(--marker)", "--wash": "var(--warn-wash)" },
  // The selection is drawn beneath the lines, and must show through.
  ".cm-line[class*=cm-marked]": { backgroundImage: "linear-gradient(color-mix(in srgb, var(--pen) 10%, transparent) 0 0)", boxShadow: "inset 2px 0 var(--pen)" },
  ".cm-line.cm-marked-suspect": { backgroundImage: "linear-gradient(color-mix(in srgb, var(--pen) 26%, transparent) 0 0)" },
  // A sentence wraps to the editor's width, however long the lines of code are.
  ".cm-scroller:has(.cm-remark)": { containerType: "inline-size" },
  ".cm-remark": { contain: "inline-size", padding: "0 0 6px", whiteSpace: "normal" },
  ".cm-remark p": {
    boxSizing: "border-box", width: "fit-content", maxWidth: "min(48em, 100cqw - 64px)", margin: "0", padding: "4px 12px 5px",
    borderRadius: "0 0 var(--radius) var(--radius)", background: "var(--wash)", boxShadow: "inset 2px 0 var(--pen)",
    font: "0.95em/1.55 var(--sans)", overflowWrap: "anywhere",
  },
  ".cm-remark code": { padding: "1px 4px", borderRadius: "4px", background: "var(--surface)", font: "0.92em var(--mono)", fontVariantLigatures: "none" },
  ".cm-diagnostic": { maxWidth: "36em", fontFamily: "var(--mono)", fontSize: "0.8125rem" },
  ".cm-vim-panel, .cm-vim-panel input": { color: "var(--ink)", fontFamily: "var(--mono)", fontSize: "0.8125rem" },
  ".cm-vim-message": { color: "var(--bad) !important" },
  "&.cm-focused .cm-fat-cursor": { background: "var(--marker) !important" },
  "&.cm-focused .cm-fat-cursor:not([style*=transparent])": { color: "var(--on-marker) !important" },
  "&:not(.cm-focused) .cm-fat-cursor": { outlineColor: "var(--edge) !important" },
});

const highlighting = HighlightStyle.define(Object.entries(colours).map(([kind, tag]) => ({ tag, color: `var(--code-${kind})` })));

export const theme: Extension = [frame, syntaxHighlighting(highlighting)];
