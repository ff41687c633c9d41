// Each player's latest games, in the browser's storage.
import { keep, recall } from "../storage";
import { isProgress, type Progress } from "./game";

const mostSaves = 20;

export const visitor = "0";

export interface Save {
  clues: string;
  grade: string;
  seconds: number;
  progress: Progress;
}

function isSave(value: unknown): value is Save {
  const { clues, grade, seconds, progress } = (value ?? {}) as Record<string, unknown>;
  return typeof clues === "string" && /^[.1-9]{81}$/.test(clues) && typeof grade === "string" && typeof seconds === "number" && isProgress(progress);
}

/** Lists the games from the one played last. */
export function savesOf(player: string): Save[] {
  const stored = recall(["sudoku", player]);
  return Array.isArray(stored) ? stored.filter(isSave) : [];
}

export function saveOf(player: string, clues: string): Save | undefined {
  return savesOf(player).find((save) => save.clues === clues);
}

/** Reports whether the game could be stored. */
export function store(player: string, save: Save): boolean {
  return keep(["sudoku", player], [save, ...savesOf(player).filter(({ clues }) => clues !== save.clues)].slice(0, mostSaves));
}

export function formatClock(seconds: number): string {
  const time = new Date(seconds * 1000).toISOString();
  return seconds < 3600 ? time.slice(14, 19).replace(/^0/, "") : String(Math.floor(seconds / 3600)) + time.slice(13, 19);
}
