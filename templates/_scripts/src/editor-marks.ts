import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import type { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Fault } from "./faults";

function place(state: EditorState, fault: Fault): Diagnostic {
  // A missing bracket is reported past the last line.
  const line = state.doc.line(Math.min(Math.max(fault.line, 1), state.doc.lines));
  const before = line.text.slice(0, fault.column);
  // Compilers disagree on how many columns a tab or a Chinese character takes.
  const exact = fault.column !== undefined && fault.column <= line.length && /^[ -~]+$/.test(before);
  const word = exact ? state.wordAt(line.from + before.length - 1) : null;
  const { from, to } = word ?? { from: line.to - line.text.trimStart().length, to: line.to };
  return { from, to, severity: fault.severity, message: fault.message };
}

/** Replaces the marks, and brings the first error into view. */
export function markFaults(view: EditorView, faults: Fault[]): void {
  const marks = faults.map((fault) => place(view.state, fault));
  const first = marks.find((mark) => mark.severity === "error");
  view.dispatch(setDiagnostics(view.state, marks));
  // Where the page scrolls as a whole, that would take the reader away from the log.
  if (first && document.documentElement.scrollHeight <= innerHeight) view.dispatch({ effects: EditorView.scrollIntoView(first.from, { yMargin: 40 }) });
}
