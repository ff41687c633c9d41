// What the player has written, and its history. The techniques and the solution stay on the server.

export const side = 9;
export const cells = Array.from({ length: side * side }, (_, cell) => cell);
export const digits = Array.from({ length: side }, (_, index) => index + 1);

const longestHistory = 300;

/** A digit from 1 to 9, or 0 for nothing, or minus a set of pencil marks with bit d for the digit d. */
type Entry = number;

/** The cells that a move changes, each with its other entry. Applying a move gives the one that takes it back. */
type Move = [cell: number, entry: Entry][];

export interface Progress {
  entries: Entry[];
  undos: Move[];
  redos: Move[];
}

export function rowOf(cell: number): number {
  return Math.floor(cell / side);
}

export function columnOf(cell: number): number {
  return cell % side;
}

function boxOf(cell: number): number {
  return Math.floor(rowOf(cell) / 3) * 3 + Math.floor(columnOf(cell) / 3);
}

export function sees(a: number, b: number): boolean {
  return a !== b && [rowOf, columnOf, boxOf].some((unitOf) => unitOf(a) === unitOf(b));
}

function isListOf(value: unknown, isItem: (item: unknown) => boolean): value is unknown[] {
  return Array.isArray(value) && value.every(isItem);
}

function isEntry(value: unknown): boolean {
  return typeof value === "number" && Number.isInteger(value) && value <= side;
}

function isMove(value: unknown): boolean {
  return isListOf(value, (change) => Array.isArray(change) && cells.includes(change[0] as number) && isEntry(change[1]));
}

export function isProgress(value: unknown): value is Progress {
  const { entries, undos, redos } = (value ?? {}) as Record<string, unknown>;
  return isListOf(entries, isEntry) && entries.length === cells.length && isListOf(undos, isMove) && isListOf(redos, isMove);
}

export class Game {
  constructor(
    private readonly clues: string,
    public progress: Progress = { entries: cells.map(() => 0), undos: [], redos: [] },
  ) {}

  isClue(cell: number): boolean {
    return this.clues[cell] !== ".";
  }

  digit(cell: number): number {
    return this.isClue(cell) ? Number(this.clues[cell]) : Math.max(this.entry(cell), 0);
  }

  marks(cell: number): number[] {
    return digits.filter((digit) => this.markBits(cell) & (1 << digit));
  }

  conflicts(cell: number): boolean {
    return this.digit(cell) !== 0 && cells.some((other) => this.digit(other) === this.digit(cell) && sees(cell, other));
  }

  /** Counts the cells that hold a digit, or with 0 the empty ones. */
  count(digit: number): number {
    return cells.filter((cell) => this.digit(cell) === digit).length;
  }

  isSolved(): boolean {
    return this.count(0) === 0 && !cells.some((cell) => this.conflicts(cell));
  }

  grid(): string {
    return cells.map((cell) => this.digit(cell)).join("");
  }

  /** Writes a digit and rubs out the pencil marks that it strikes. The digit 0 erases. */
  write(cell: number, digit: number): void {
    if (this.isClue(cell)) return;
    const struck = cells.filter((other) => sees(cell, other) && this.marks(other).includes(digit));
    this.play([[cell, digit], ...struck.map((other) => this.toggled(other, digit))]);
  }

  toggleMark(cell: number, digit: number): void {
    if (this.digit(cell) === 0) this.play([this.toggled(cell, digit)]);
  }

  restart(): void {
    this.play(cells.map((cell) => [cell, 0]));
  }

  /** Returns the cell where the move was made, if there was one to take back. */
  undo(): number | undefined {
    return this.replay(this.progress.undos, this.progress.redos);
  }

  redo(): number | undefined {
    return this.replay(this.progress.redos, this.progress.undos);
  }

  private entry(cell: number): Entry {
    return this.progress.entries[cell] ?? 0;
  }

  private markBits(cell: number): number {
    return Math.max(-this.entry(cell), 0);
  }

  private toggled(cell: number, digit: number): [number, Entry] {
    return [cell, -(this.markBits(cell) ^ (1 << digit))];
  }

  private play(move: Move): void {
    const changes = move.filter(([cell, entry]) => entry !== this.entry(cell));
    if (changes.length === 0) return;
    this.progress.undos = [...this.progress.undos, this.apply(changes)].slice(-longestHistory);
    this.progress.redos = [];
  }

  private replay(from: Move[], to: Move[]): number | undefined {
    const move = from.pop();
    if (move) to.push(this.apply(move));
    return move?.[0]?.[0];
  }

  private apply(move: Move): Move {
    const back: Move = move.map(([cell]) => [cell, this.entry(cell)]);
    for (const [cell, entry] of move) this.progress.entries[cell] = entry;
    return back;
  }
}
