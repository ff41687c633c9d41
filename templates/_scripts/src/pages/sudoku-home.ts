// Lists the games that the player has left unfinished.
import { element } from "../dom";
import { message } from "../messages";
import { Game } from "../sudoku/game";
import { formatClock, savesOf } from "../sudoku/saves";

const mostShown = 3;

const section = element("sudoku-unfinished", HTMLElement);
const templates = [...section.querySelectorAll("template")];
const unfinished = savesOf(section.dataset.player ?? "").filter(({ clues, progress }) => !new Game(clues, progress).isSolved());

for (const { clues, grade, seconds, progress } of unfinished.slice(0, mostShown)) {
  const link = templates.find(({ dataset }) => dataset.grade === grade)?.content.firstElementChild?.cloneNode(true);
  if (!(link instanceof HTMLAnchorElement)) continue;
  link.href = `/sudoku/puzzles/${clues.replaceAll(".", "0")}`;
  link.lastElementChild?.append(message("sudoku_left", { cells: new Game(clues, progress).count(0), time: formatClock(seconds) }));
  section.append(link);
  section.hidden = false;
}
