import type { LanguageSupport } from "@codemirror/language";
import type { Vocabulary } from "./completion";

export interface Mode {
  support: LanguageSupport;
  words: Vocabulary;
}

// Each mode is a file of its own, fetched when its language is first needed.
const modes = new Map<string, () => Promise<Mode>>([
  ["c", () => import("./modes/c")],
  ["cpp", () => import("./modes/cpp")],
  ["go", () => import("./modes/go")],
  ["java", () => import("./modes/java")],
  ["javascript", () => import("./modes/javascript")],
  ["python", () => import("./modes/python")],
  ["rust", () => import("./modes/rust")],
]);

/** A language whose mode is unknown, or cannot be fetched, stays plain text. */
export async function loadMode(language: string): Promise<Mode | undefined> {
  return modes.get(language)?.().catch(() => undefined);
}
