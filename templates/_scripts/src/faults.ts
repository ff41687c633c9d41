// Finds the places in the learner's code that a compiler's log or a crash's trace names.

export interface Fault {
  line: number;
  /** From 1, where the log has one. */
  column?: number | undefined;
  severity: "error" | "warning";
  message: string;
  /** A finding says it, and the editor shows its sentence already. */
  explained?: boolean;
}

const most = 50;

// GCC, Go and javac; rustc; Python and Node.js, which name a line first and the fault some lines on.
const compilerForms = [
  /^(?:\S*\/)?solution\.\w+:(?<line>\d+)(?::(?<column>\d+))?: (?!note:| )(?:(?:fatal )?(?<severity>error|warning): )?(?<message>.+)/gim,
  /^(?<severity>error|warning)(?:\[\w+\])?: (?<message>.+)\n *--> (?:\S*\/)?solution\.rs:(?<line>\d+):(?<column>\d+)/gm,
  /(?:solution\.py", line |^(?:\S*\/)?solution\.js:)(?<line>\d+).*\n(?:.*\n){0,4}?(?<message>\w*Error\b.*)/gm,
];

export function compileFaults(log: string): Fault[] {
  return compilerForms
    .flatMap((form) => [...log.matchAll(form)])
    .slice(0, most)
    .map(({ groups = {} }) => ({
      line: Number(groups.line),
      column: groups.column ? Number(groups.column) : undefined,
      severity: groups.severity === "warning" ? "warning" : "error",
      message: groups.message ?? "",
    }));
}

/** Returns the innermost line of the learner's in a trace. Python lists that last, and the others first. */
export function crashFaults(log: string): Fault[] {
  const lines = log.trim().split("\n");
  const python = [...log.matchAll(/solution\.py", line (\d+)/g)].at(-1);
  const line = (python ?? /solution\.\w+:(\d+)/i.exec(log))?.[1];
  return line ? [{ line: Number(line), severity: "error", message: python ? (lines.at(-1) ?? "") : lines.slice(0, 3).join("\n") }] : [];
}
