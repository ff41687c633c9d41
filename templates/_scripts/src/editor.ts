import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap, completionKeymap, selectedCompletionIndex } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { lintGutter, nextDiagnostic, previousDiagnostic } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Extension, Transaction } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { complete, vocabulary } from "./completion";
import { lineOf, markFaults, marking } from "./editor-marks";
import { loadMode } from "./editor-modes";
import { findMarked } from "./editor-remarks";
import { theme } from "./editor-theme";
import type { Fault } from "./faults";
import { message } from "./messages";
import type { Remark } from "./remarks";

const mode = new Compartment();
const chosen = new Compartment();

const phrases = EditorState.phrases.of({
  Find: message("find"),
  Replace: message("replace"),
  next: message("find_next"),
  previous: message("find_previous"),
  all: message("find_all"),
  "match case": message("match_case"),
  regexp: message("regexp"),
  "by word": message("by_word"),
  replace: message("replace"),
  "replace all": message("replace_all"),
  close: message("close"),
  "Go to line": message("go_to_line"),
  go: message("go"),
  Completions: message("completions"),
});

/** Tab types one indent at the cursor, and indents the lines of a selection. */
function tab(view: EditorView): boolean {
  if (view.state.selection.ranges.some((range) => !range.empty)) return indentMore(view);
  view.dispatch(view.state.replaceSelection(view.state.facet(indentUnit)), { scrollIntoView: true, userEvent: "input" });
  return true;
}

// Left to type over a selection itself, Chromium carries colours along in inline styles, which the content security policy reports.
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput(event, view) {
    const { from, to } = view.state.selection.main;
    const text = event.data;
    if (event.inputType !== "insertText" || text === null || from === to) return false;
    const insert = (): Transaction => view.state.update(view.state.replaceSelection(text), { scrollIntoView: true, userEvent: "input.type" });
    if (!view.state.facet(EditorView.inputHandler).some((handle) => handle(view, from, to, text, insert))) view.dispatch(insert());
    return true;
  },
});

const editing: Extension = [
  theme,
  lintGutter(),
  marking,
  lineNumbers(),
  highlightSpecialChars(),
  typeOverSelection,
  history(),
  drawSelection(),
  highlightActiveLine(),
  highlightSelectionMatches(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  autocompletion({ defaultKeymap: false, icons: false, override: [complete], optionClass: ({ type }) => `offers-${type ?? ""}` }),
  EditorState.allowMultipleSelections.of(true),
  EditorView.contentAttributes.of({ "aria-label": message("editor"), tabindex: "0" }),
  phrases,
  keymap.of([
    // Enter breaks the line, unless a completion has been picked with the arrow keys.
    ...completionKeymap.filter(({ key }) => key !== "Enter"),
    { key: "Enter", run: (view) => Boolean(selectedCompletionIndex(view.state)) && acceptCompletion(view) },
    { key: "F8", run: nextDiagnostic, shift: previousDiagnostic },
    { key: "Tab", run: (view) => acceptCompletion(view) || tab(view), shift: indentLess },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...searchKeymap,
    ...historyKeymap,
  ]),
];

export interface EditorOptions {
  vim: boolean;
  wrap: boolean;
  /** Whether completions come up unasked. */
  suggest: boolean;
  /** A CSS length, or empty for the stylesheet's. */
  size: string;
}

export interface EditorEvents {
  changed(source: string): void;
  moved(line: number, column: number): void;
}

/** An editor that keeps each language's text, cursor and undo history apart. */
export class Editor {
  private readonly view: EditorView;
  private readonly parked = new Map<string, EditorState>();
  private language = "";
  private wanted: EditorOptions | undefined;
  private options: Extension = [];

  constructor(
    private readonly host: HTMLElement,
    private readonly events: EditorEvents,
  ) {
    // In a shadow root CodeMirror adopts its styles, and needs no style element, which the content security policy forbids.
    const root = host.attachShadow({ mode: "open" });
    this.view = new EditorView({ parent: root, root });
  }

  get source(): string {
    return this.view.state.doc.toString();
  }

  /** Shows a language's text; firstText supplies it the first time. */
  open(language: string, firstText: () => string): void {
    if (this.language) this.parked.set(this.language, this.view.state);
    this.language = language;
    this.view.setState(this.parked.get(language) ?? this.newState(firstText()));
    this.view.dispatch({ effects: chosen.reconfigure(this.options) });
    this.reportCursor();
    this.highlightAs(language);
  }

  /** Takes the text as it is to be in another language. */
  highlightAs(language: string): void {
    this.language = language;
    void loadMode(language).then((loaded) => {
      if (this.language === language) this.view.dispatch({ effects: mode.reconfigure(loaded ? [loaded.support ?? [], vocabulary.of(loaded.words)] : []) });
    });
  }

  /** Replaces the text as one step that can be undone. */
  replace(source: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: source }, annotations: isolateHistory.of("full") });
  }

  /** Is replace for a text that was written elsewhere: it keeps the cursor, and is not reported as a change. */
  follow(source: string): void {
    const current = this.source;
    if (source === current) return;
    let from = 0;
    while (from < current.length && current[from] === source[from]) from++;
    const anchor = Math.min(this.view.state.selection.main.head, source.length);
    const changes = { from, to: current.length, insert: source.slice(from) };
    this.view.dispatch({ changes, selection: { anchor }, annotations: [isolateHistory.of("full"), Transaction.remote.of(true)] });
  }

  mark(faults: Fault[], remarks: Remark[]): void {
    markFaults(this.view, faults, remarks);
  }

  /** Returns the present number of a line that was marked, unless it has been edited. */
  findMarked(judgedLine: number): number | undefined {
    return findMarked(this.view.state, judgedLine);
  }

  /** Puts the cursor before the first word of a line. */
  goTo(number: number): void {
    const line = lineOf(this.view.state, number);
    const anchor = line.to - line.text.trimStart().length;
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }

  async configure(wanted: EditorOptions): Promise<void> {
    this.wanted = wanted;
    this.host.style.fontSize = wanted.size;
    const keys = wanted.vim ? (await import("./editor-vim")).vimKeys : [];
    if (this.wanted !== wanted) return;
    this.options = [keys, wanted.wrap ? EditorView.lineWrapping : [], autocompletion({ activateOnTyping: wanted.suggest })];
    this.view.dispatch({ effects: chosen.reconfigure(this.options) });
  }

  private newState(source: string): EditorState {
    const listener = EditorView.updateListener.of((update) => {
      if (update.transactions.some((step) => step.docChanged && !step.annotation(Transaction.remote))) this.events.changed(this.source);
      if (update.docChanged || update.selectionSet) this.reportCursor();
    });
    const indent = indentUnit.of(/^\t/m.test(source) ? "\t" : "    ");
    // Vim's keys must come before all others.
    return EditorState.create({ doc: source, extensions: [chosen.of([]), mode.of([]), editing, listener, indent] });
  }

  private reportCursor(): void {
    const { head } = this.view.state.selection.main;
    const line = this.view.state.doc.lineAt(head);
    this.events.moved(line.number, head - line.from + 1);
  }
}
