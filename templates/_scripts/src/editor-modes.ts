import type { LanguageSupport } from "@codemirror/language";
import type { Vocabulary } from "./completion";
import { readStatic } from "./server";

/** What the server takes from a language's descriptor. */
interface Described extends Vocabulary {
  id: string;
  /** A pattern of the other names that a block of code may give it. */
  aliases?: string;
  mode: string;
}

export interface Mode {
  support?: LanguageSupport | undefined;
  words: Vocabulary;
}

// The grammars that a descriptor may name as its mode. Each is a file of its own, fetched when it is first needed.
const grammars = new Map<string, () => Promise<{ support: LanguageSupport }>>([
  ["cpp", () => import("./modes/cpp")],
  ["go", () => import("./modes/go")],
  ["java", () => import("./modes/java")],
  ["javascript", () => import("./modes/javascript")],
  ["python", () => import("./modes/python")],
  ["rust", () => import("./modes/rust")],
]);

let languages: Described[] | undefined;

/** A language whose grammar is unknown, or cannot be fetched, stays plain text. */
export async function loadMode(name: string): Promise<Mode | undefined> {
  languages ??= (await readStatic(new URL("languages.json", import.meta.url))) as Described[] | undefined;
  const all = languages ?? [];
  const language = all.find(({ id }) => id === name) ?? all.find(({ aliases }) => aliases && new RegExp(aliases).test(name));
  if (!language) return undefined;
  const grammar = await grammars.get(language.mode)?.().catch(() => undefined);
  return { support: grammar?.support, words: language };
}
