import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap, completeAnyWord, completionKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Extension, type Transaction } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { loadMode } from "./editor-modes";
import { listingTheme, theme } from "./editor-theme";
import { message } from "./messages";

const mode = new Compartment();
const shown: Extension = [theme, lineNumbers(), highlightSpecialChars(), mode.of([])];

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
  typeOverSelection,
  history(),
  drawSelection(),
  highlightActiveLine(),
  highlightSelectionMatches(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  autocompletion({ defaultKeymap: false, icons: false }),
  EditorState.languageData.of(() => [{ autocomplete: completeAnyWord }]),
  EditorState.allowMultipleSelections.of(true),
  EditorView.contentAttributes.of({ "aria-label": message("editor") }),
  phrases,
  keymap.of([
    // Enter always breaks the line; only Tab takes a completion.
    ...completionKeymap.filter(({ key }) => key !== "Enter"),
    { key: "Tab", run: (view) => acceptCompletion(view) || tab(view), shift: indentLess },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...searchKeymap,
    ...historyKeymap,
  ]),
];

/** In a shadow root CodeMirror adopts its styles, and needs no style element, which the content security policy forbids. */
function mount(host: HTMLElement, state?: EditorState): EditorView {
  const root = host.attachShadow({ mode: "open" });
  return new EditorView({ state, parent: root, root });
}

/** Shows code that cannot be edited, and returns the function that releases it. */
export function showListing(host: HTMLElement, language: string, source: string): () => void {
  const fixed = [EditorState.readOnly.of(true), EditorView.editable.of(false), EditorView.contentAttributes.of({ "aria-label": message("listing"), tabindex: "0" })];
  const view = mount(host, EditorState.create({ doc: source, extensions: [shown, fixed, listingTheme] }));
  void loadMode(language).then((loaded) => view.dispatch({ effects: mode.reconfigure(loaded) }));
  return () => view.destroy();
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

  constructor(
    host: HTMLElement,
    private readonly events: EditorEvents,
  ) {
    this.view = mount(host);
  }

  get source(): string {
    return this.view.state.doc.toString();
  }

  /** Shows a language's text; firstText supplies it the first time. */
  open(language: string, firstText: () => string): void {
    if (this.language) this.parked.set(this.language, this.view.state);
    this.language = language;
    this.view.setState(this.parked.get(language) ?? this.newState(firstText()));
    this.reportCursor();
    this.highlightAs(language);
  }

  /** Takes the text as it is to be in another language. */
  highlightAs(language: string): void {
    this.language = language;
    void loadMode(language).then((loaded) => {
      if (this.language === language) this.view.dispatch({ effects: mode.reconfigure(loaded) });
    });
  }

  /** Replaces the text as one step that can be undone. */
  replace(source: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: source }, annotations: isolateHistory.of("full") });
  }

  private newState(source: string): EditorState {
    const listener = EditorView.updateListener.of((update) => {
      if (update.docChanged) this.events.changed(this.source);
      if (update.docChanged || update.selectionSet) this.reportCursor();
    });
    return EditorState.create({ doc: source, extensions: [shown, editing, listener, indentUnit.of(/^\t/m.test(source) ? "\t" : "    ")] });
  }

  private reportCursor(): void {
    const { head } = this.view.state.selection.main;
    const line = this.view.state.doc.lineAt(head);
    this.events.moved(line.number, head - line.from + 1);
  }
}
