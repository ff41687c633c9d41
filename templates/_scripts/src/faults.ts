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

// The forms that logs take, whatever their language: a place and then its fault, as GCC has it; a fault and then an
// arrow to its place, as rustc has it; and a place alone, with the fault some lines on, as in a traceback.
const compilerForms = [
  /^(?:\S*\/)?solution\.\w+:(?<line>\d+)(?::(?<column>\d+))?: (?!note:| )(?:(?:fatal )?(?<severity>error|warning): )?(?<message>.+)/gim,
  /^(?<severity>error|warning)(?:\[\w+\])?: (?<message>.+)\n *--> (?:\S*\/)?solution\.\w+:(?<line>\d+):(?<column>\d+)/gm,
  /(?:solution\.\w+", line |^(?:\S*\/)?solution\.\w+:(?=\d+$))(?<line>\d+).*\n(?:.*\n){0,4}?(?<message>\w*Error\b.*)/gm,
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

/** Returns the innermost line of the learner's in a trace. A traceback lists that last, and other traces first. */
export function crashFaults(log: string): Fault[] {
  const lines = log.trim().split("\n");
  const traceback = [...log.matchAll(/solution\.\w+", line (\d+)/g)].at(-1);
  const line = (traceback ?? /solution\.\w+:(\d+)/i.exec(log))?.[1];
  return line ? [{ line: Number(line), severity: "error", message: traceback ? (lines.at(-1) ?? "") : lines.slice(0, 3).join("\n") }] : [];
}
