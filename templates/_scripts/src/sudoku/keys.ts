export type Tool = "undo" | "redo" | "erase" | "pencil" | "hint" | "close" | "restart";

export type Command = { tool: Tool } | { digit: number; asMark: boolean } | { down: number; right: number };

const plain: Record<string, Command> = {
  arrowup: { down: -1, right: 0 },
  arrowdown: { down: 1, right: 0 },
  arrowleft: { down: 0, right: -1 },
  arrowright: { down: 0, right: 1 },
  backspace: { tool: "erase" },
  delete: { tool: "erase" },
  0: { tool: "erase" },
  p: { tool: "pencil" },
  h: { tool: "hint" },
  escape: { tool: "close" },
};

export function commandOf(event: KeyboardEvent): Command | undefined {
  const key = event.key.toLowerCase();
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return { tool: event.shiftKey ? "redo" : "undo" };
    return key === "y" ? { tool: "redo" } : undefined;
  }
  // A French keyboard needs Shift for a digit. On others Shift makes a symbol, so the key's place tells the digit.
  if (/^[1-9]$/.test(key)) return { digit: Number(key), asMark: false };
  if (/^Digit[1-9]$/.test(event.code)) return { digit: Number(event.code.at(-1)), asMark: event.shiftKey };
  return plain[key];
}
