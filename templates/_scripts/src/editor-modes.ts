import type { Extension } from "@codemirror/state";

const cpp = async (): Promise<Extension> => (await import("@codemirror/lang-cpp")).cpp();

// Each mode is a file of its own, fetched when its language is first chosen.
const modes: Record<string, () => Promise<Extension>> = {
  c: cpp,
  cpp,
  go: async () => (await import("@codemirror/lang-go")).go(),
  java: async () => (await import("@codemirror/lang-java")).java(),
  javascript: async () => (await import("@codemirror/lang-javascript")).javascript(),
  python: async () => (await import("@codemirror/lang-python")).python(),
  rust: async () => (await import("@codemirror/lang-rust")).rust(),
};

/** A language whose mode is unknown, or cannot be fetched, is edited as plain text. */
export async function loadMode(language: string): Promise<Extension> {
  return (await modes[language]?.().catch(() => undefined)) ?? [];
}
