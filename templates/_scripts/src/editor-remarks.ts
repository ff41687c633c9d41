// Shows a diagnosis in the editor. A remark moves with its line, and goes when that line is edited.
import { type EditorState, type Range, StateEffect, StateField, type Transaction } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { make } from "./dom";
import { message } from "./messages";
import type { Remark } from "./remarks";

class Sentence extends WidgetType {
  constructor(private readonly remark: Remark) {
    super();
  }

  toDOM(): HTMLElement {
    const { kind, sentence } = this.remark;
    const bubble = make("p", "", sentence ? "" : message("suspect"));
    if (sentence) bubble.append(sentence.cloneNode(true));
    const row = make("div", `cm-remark cm-remark-${kind}`, "");
    row.append(bubble);
    return row;
  }
}

/** What a line's decoration remembers: the number that the line had in the judged code. */
interface Origin {
  judgedLine?: number;
}

function decorate(state: EditorState, remarks: Remark[]): DecorationSet {
  const ranges: Range<Decoration>[] = [];
  const spokenOf = new Set<number>();
  for (const remark of remarks) {
    const last = Math.min(remark.last, state.doc.lines);
    for (let number = remark.line; number <= last; number++) {
      ranges.push(Decoration.line({ class: `cm-marked-${remark.kind}`, judgedLine: number }).range(state.doc.line(number).from));
    }
    if (remark.kind === "region" || remark.line > last || spokenOf.has(remark.line)) continue;
    spokenOf.add(remark.line);
    ranges.push(Decoration.widget({ widget: new Sentence(remark), block: true, side: 1 }).range(state.doc.line(remark.line).to));
  }
  return Decoration.set(ranges, true);
}

/** Tells whether a transaction edits the line that held a position before it. */
export function editsLineAt(transaction: Transaction, position: number): boolean {
  const line = transaction.startState.doc.lineAt(position);
  return transaction.changes.touchesRange(line.from, line.to) !== false;
}

export const setRemarks = StateEffect.define<Remark[]>();

export const remarkField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, transaction) {
    const replacement = transaction.effects.find((effect) => effect.is(setRemarks));
    if (replacement) return decorate(transaction.state, replacement.value);
    if (!transaction.docChanged) return shown;
    return shown.update({ filter: (from) => !editsLineAt(transaction, from) }).map(transaction.changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Returns where a marked line of the judged code stands now, unless it has been edited. */
export function findMarked(state: EditorState, judgedLine: number): number | undefined {
  const cursor = state.field(remarkField).iter();
  while (cursor.value) {
    if ((cursor.value.spec as Origin).judgedLine === judgedLine) return state.doc.lineAt(cursor.from).number;
    cursor.next();
  }
  return undefined;
}
