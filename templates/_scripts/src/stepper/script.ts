// The steps as the server lays them out, and the ways to move among them.

export interface Frame {
  name?: string;
  line?: number;
  pieces: number[];
}

export interface Step {
  stack: number[];
  depth: number;
  globals: number;
  linked: number;
  printed: number;
  returned?: string;
}

export interface Script {
  steps: Step[];
  frames: Frame[];
  prints: string;
}

export type Move = "first" | "back" | "back-over" | "next" | "over" | "last";

/** A position is the index of a step, or the count of the steps for the end of the run. */
export function moved({ steps }: Script, from: number, move: Move): number {
  const depth = steps[from]?.depth ?? Infinity;
  const pastCalls = (direction: number): number => {
    let at = from + direction;
    while ((steps[at]?.depth ?? 0) > depth) at += direction;
    return at;
  };
  const targets: Record<Move, number> = {
    "first": 0,
    "back": from - 1,
    "back-over": pastCalls(-1),
    "next": from + 1,
    "over": pastCalls(1),
    "last": steps.length,
  };
  return Math.min(Math.max(targets[move], 0), steps.length);
}

/** Finds the next step on a line, going round to the start. */
export function nextOnLine({ steps, frames }: Script, from: number, line: number): number | undefined {
  const onLine = steps.flatMap(({ stack }, at) => (frames[stack[0] ?? -1]?.line === line ? [at] : []));
  return onLine.find((at) => at > from) ?? onLine[0];
}

export function moveOf(event: KeyboardEvent): Move | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const moves: Record<string, Move> = event.shiftKey
    ? { ArrowLeft: "back-over", ArrowRight: "over" }
    : { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last" };
  return moves[event.key];
}
