// Shows a game as a grid, of which one cell is selected and in the tab order.
import { make } from "../dom";
import { message } from "../messages";
import { cells, columnOf, digits, type Game, rowOf, sees, side } from "./game";

export class Board {
  selected: number;
  private readonly views = cells.map(() => make("div", "sudoku-cell", ""));

  constructor(
    private readonly grid: HTMLElement,
    private readonly game: Game,
  ) {
    this.selected = cells.find((cell) => game.digit(cell) === 0) ?? 0;
    for (let first = 0; first < cells.length; first += side) {
      const row = make("div", "", "");
      row.setAttribute("role", "row");
      row.append(...this.views.slice(first, first + side));
      grid.append(row);
    }
    this.views.forEach((view, cell) => {
      view.setAttribute("role", "gridcell");
      view.setAttribute("aria-readonly", String(game.isClue(cell)));
      for (const type of ["focus", "click"]) view.addEventListener(type, () => this.select(cell));
    });
  }

  select(cell: number): void {
    this.selected = cell;
    this.draw();
    if (this.grid.contains(document.activeElement)) this.focus();
  }

  /** Moves the selection, round the edges. */
  move(down: number, right: number): void {
    this.select(((rowOf(this.selected) + down + side) % side) * side + ((columnOf(this.selected) + right + side) % side));
    this.focus();
  }

  focus(): void {
    this.views[this.selected]?.focus({ preventScroll: true });
  }

  draw(): void {
    const chosen = this.game.digit(this.selected);
    this.views.forEach((view, cell) => {
      const digit = this.game.digit(cell);
      const marks = this.game.marks(cell);
      if (marks.length === 0) view.textContent = digit ? String(digit) : "";
      else view.replaceChildren(...digits.map((mark) => make("span", mark === chosen ? "sudoku-same" : "", marks.includes(mark) ? `${String(mark)} ` : "")));
      view.tabIndex = cell === this.selected ? 0 : -1;
      view.classList.toggle("sudoku-peer", sees(cell, this.selected));
      view.classList.toggle("sudoku-same", digit !== 0 && digit === chosen);
      view.setAttribute("aria-selected", String(cell === this.selected));
      view.setAttribute("aria-invalid", String(this.game.conflicts(cell)));
      const blank = marks.length > 0 ? message("sudoku_marks", { marks: marks.join(" ") }) : message("sudoku_empty");
      view.setAttribute("aria-label", message("sudoku_cell", { row: rowOf(cell) + 1, column: columnOf(cell) + 1, content: digit || blank }));
    });
  }
}
