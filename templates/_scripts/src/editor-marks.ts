import { type Diagnostic, forEachDiagnostic, setDiagnostics } from "@codemirror/lint";
import type { EditorState, Extension, Line } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { editsLineAt, remarkField, setRemarks } from "./editor-remarks";
import type { Fault } from "./faults";
import type { Remark } from "./remarks";

const explained = "cm-explained";

/** A missing bracket is reported past the last line. */
export function lineOf(state: EditorState, number: number): Line {
  return state.doc.line(Math.min(Math.max(number, 1), state.doc.lines));
}

function place(state: EditorState, fault: Fault): Diagnostic {
  const line = lineOf(state, fault.line);
  const before = line.text.slice(0, fault.column);
  // Compilers disagree on how many columns a tab or a Chinese character takes.
  const exact = fault.column !== undefined && fault.column <= line.length && /^[ -~]+$/.test(before);
  const word = exact ? state.wordAt(line.from + before.length - 1) : null;
  const { from, to } = word ?? { from: line.to - line.text.trimStart().length, to: line.to };
  return { from, to, severity: fault.severity, message: fault.message, markClass: fault.explained ? explained : undefined };
}

/** A finding speaks of a line as it was, so its underline goes with its sentence when the line is edited. */
const dropOutdated = EditorView.updateListener.of((update) => {
  const outdated = new Set<Diagnostic>();
  for (const transaction of update.transactions) {
    forEachDiagnostic(transaction.startState, (mark, from) => {
      if (mark.markClass === explained && editsLineAt(transaction, from)) outdated.add(mark);
    });
  }
  if (outdated.size === 0) return;
  const kept: Diagnostic[] = [];
  forEachDiagnostic(update.state, (mark, from, to) => {
    if (!outdated.has(mark)) kept.push({ ...mark, from, to });
  });
  update.view.dispatch(setDiagnostics(update.state, kept));
});

export const marking: Extension = [remarkField, dropOutdated];

function faultsOf(remarks: Remark[]): Fault[] {
  return remarks.flatMap(({ kind, line, sentence }) =>
    kind === "error" || kind === "warning" ? [{ line, severity: kind, message: sentence?.textContent ?? "", explained: true }] : [],
  );
}

/** Replaces the marks, and brings the newest hint or else the first error into view. A finding replaces what a log says of its line. */
export function markFaults(view: EditorView, logged: Fault[], remarks: Remark[]): void {
  const found = faultsOf(remarks);
  const faults = [...found, ...logged.filter((fault) => !found.some(({ line, severity }) => line === fault.line && severity === fault.severity))];
  view.dispatch(setDiagnostics(view.state, faults.map((fault) => place(view.state, fault))), { effects: setRemarks.of(remarks) });
  const first = remarks.find(({ kind }) => kind === "region" || kind === "suspect") ?? faults.find(({ severity }) => severity === "error");
  // Where the page scrolls as a whole, that would take the reader away from the log.
  if (!first || document.documentElement.scrollHeight > innerHeight) return;
  view.dispatch({ effects: EditorView.scrollIntoView(lineOf(view.state, first.line).from, { yMargin: 72 }) });
}
