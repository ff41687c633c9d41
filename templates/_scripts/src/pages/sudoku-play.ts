// The page on which a puzzle is played.
import { delegate, element } from "../dom";
import { message } from "../messages";
import { Board } from "../sudoku/board";
import { Game, side } from "../sudoku/game";
import { commandOf, type Tool } from "../sudoku/keys";
import { Panel } from "../sudoku/panel";
import { formatClock, saveOf, store, visitor } from "../sudoku/saves";
import { toast } from "../toast";

const { clues = "", grade = "", path = "", player = visitor } = element("sudoku-game", HTMLElement).dataset;
const pencil = element("sudoku-pencil", HTMLElement);
const clock = element("sudoku-clock", HTMLElement);

// One who signs in halfway through keeps what they wrote.
const saved = saveOf(player, clues) ?? saveOf(visitor, clues);
const game = new Game(clues, saved?.progress);
const board = new Board(element("sudoku-cells", HTMLElement), game);
const panel = new Panel(path, () => board.focus());
let seconds = saved?.seconds ?? 0;
let warnedOfStorage = false;

function save(): void {
  if (store(player, { clues, grade, seconds, progress: game.progress }) || warnedOfStorage) return;
  warnedOfStorage = true;
  toast(message("sudoku_unsaved"));
}

function draw(): void {
  board.draw();
  clock.textContent = formatClock(seconds);
  for (const key of element("sudoku-pad", HTMLElement).querySelectorAll("button")) {
    const left = Math.max(side - game.count(Number(key.dataset.digit)), 0);
    key.classList.toggle("sudoku-spent", left === 0);
    key.lastElementChild?.replaceChildren(left ? String(left) : "");
  }
  const idle = { undo: game.progress.undos.length === 0, redo: game.progress.redos.length === 0, hint: game.isSolved() };
  for (const [tool, isIdle] of Object.entries(idle)) element(`sudoku-${tool}`, HTMLElement).setAttribute("aria-disabled", String(isIdle));
}

function review(): void {
  panel.clear();
  if (game.isSolved()) void panel.check(game.grid());
  else if (game.count(0) === 0) panel.warn(message("sudoku_conflicts"));
}

/** Makes a move. A hint outlasts pencil marks, since they leave its reasoning true. */
function change(move: () => void): void {
  const before = game.grid();
  move();
  save();
  draw();
  if (game.grid() !== before) review();
}

function enter(digit: number, asMark: boolean): void {
  const cell = board.selected;
  if (game.isSolved()) return;
  if (asMark || pencil.getAttribute("aria-pressed") === "true") change(() => game.toggleMark(cell, digit));
  else change(() => game.write(cell, digit));
}

function hint(): void {
  const placement = game.isSolved() ? null : panel.advanceHint(game.grid());
  if (!placement) return;
  change(() => game.write(placement.cell, placement.digit));
  board.select(placement.cell);
}

const tools: Record<Tool, () => void> = {
  undo: () => change(() => board.select(game.undo() ?? board.selected)),
  redo: () => change(() => board.select(game.redo() ?? board.selected)),
  erase: () => change(() => game.write(board.selected, 0)),
  pencil: () => pencil.setAttribute("aria-pressed", String(pencil.getAttribute("aria-pressed") !== "true")),
  hint,
  close: () => panel.closeHint(),
  restart: () => {
    change(() => game.restart());
    toast(message("sudoku_restarted"));
  },
};

delegate("click", "[data-tool]", (button) => tools[button.dataset.tool as Tool]());
delegate("click", "[data-digit]", (button, event) => enter(Number(button.dataset.digit), event.shiftKey));
delegate("keydown", "main", (_, event) => {
  const command = commandOf(event);
  // An open menu has its own use for keys.
  if (!command || document.querySelector(".menu[open]")) return;
  event.preventDefault();
  if ("down" in command) board.move(command.down, command.right);
  else if ("digit" in command) enter(command.digit, command.asMark);
  // Holding H would run through every hint.
  else if (!event.repeat || command.tool !== "hint") tools[command.tool]();
});

/** Takes up what was done to this game in another tab, so that saving here does not undo it. */
function catchUp(): void {
  const latest = saveOf(player, clues);
  if (!latest || JSON.stringify(latest.progress) === JSON.stringify(game.progress)) return;
  ({ progress: game.progress, seconds } = latest);
  draw();
  review();
}

addEventListener("storage", catchUp);
addEventListener("pageshow", catchUp);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) save();
});
setInterval(() => {
  if (!document.hidden && !game.isSolved()) clock.textContent = formatClock(++seconds);
}, 1000);

draw();
review();
board.focus();
