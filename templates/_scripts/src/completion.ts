import type { Completion, CompletionContext, CompletionResult, CompletionSource } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { Facet } from "@codemirror/state";

/** What a language offers for completion. Each text lists words, with spaces between. */
export interface Vocabulary {
  keywords: string;
  library: string;
  /** What may follow a dot on a value, whose type the editor does not know. */
  members: string;
  /** What follows the name of a module or a class. */
  within?: Record<string, string>;
}

export const vocabulary = Facet.define<Vocabulary, Vocabulary | undefined>({ combine: (all) => all[0] });

const name = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const typing = /(?:([\p{L}\p{N}_$]*)(\.|::|->))?([\p{L}\p{N}_$]*)$/u;
// A long line is looked at only near the cursor.
const lookBehind = 120;

function split(words = ""): string[] {
  return words.split(/\s+/).filter(Boolean);
}

function isProse(context: CompletionContext): boolean {
  return /Comment|String|CharLiteral|^Char$|Rune|RegExp/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name);
}

/** Returns the names in the code, but for the one being typed. With afterDot, only those that are used as members. */
function localNames(code: string, skip: number, afterDot: boolean): string[] {
  return [...code.matchAll(name)]
    .filter((found) => found.index !== skip && found[0].length > 1 && (!afterDot || /[.>:]/.test(code.charAt(found.index - 1))))
    .map((found) => found[0]);
}

export const complete: CompletionSource = (context): CompletionResult | null => {
  const line = context.state.doc.lineAt(context.pos);
  const [, owner = "", dot, word = ""] = typing.exec(context.state.sliceDoc(Math.max(line.from, context.pos - lookBehind), context.pos)) ?? [];
  const wanted = context.explicit || word !== "" || (dot !== undefined && dot !== "->");
  if (!wanted || /^\d/.test(word || owner) || isProse(context)) return null;

  const from = context.pos - word.length;
  const code = context.state.doc.toString();
  const known = context.state.facet(vocabulary);
  const options = new Map<string, Completion>();
  const offer = (labels: string[], type: string, boost: number): void => {
    for (const label of labels) options.set(label, { label, type, boost: Math.max(boost, options.get(label)?.boost ?? boost) });
  };
  if (dot === undefined || (owner === "std" && !known?.within?.std)) {
    offer(localNames(code, from, false), "variable", 2);
    offer(split(known?.library), "function", 0);
    offer(split(known?.keywords), "keyword", 1);
  } else if (known?.within && Object.hasOwn(known.within, owner)) {
    offer(split(known.within[owner]), "function", 0);
  } else {
    // A field may so far only have been declared.
    if (word !== "") offer(localNames(code, from, false), "variable", -1);
    offer(localNames(code, from, true), "variable", 2);
    offer(split(known?.members), "function", 0);
  }
  return { from, options: [...options.values()], validFor: word === "" ? undefined : /^[\p{L}\p{N}_$]+$/u };
};
