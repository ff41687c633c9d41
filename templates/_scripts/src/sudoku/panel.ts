// What the server says about the grid: a hint, stage by stage, or the result of its check.
import { element, make } from "../dom";
import { message } from "../messages";
import { ask } from "../server";

export interface Placement {
  cell: number;
  digit: number;
}

export class Panel {
  private readonly box = element("sudoku-panel", HTMLElement);
  private readonly overlay = document.querySelector("#sudoku-overlay");
  private asking: AbortController | null = null;

  constructor(
    private readonly path: string,
    /** Takes the focus when what held it goes. */
    private readonly refocus: () => void,
  ) {}

  /** Also drops a reply that is on its way, which would be about another grid. */
  clear(): void {
    this.asking?.abort();
    this.asking = null;
    if (this.box.contains(document.activeElement)) this.refocus();
    this.box.replaceChildren();
    this.overlay?.replaceChildren();
  }

  closeHint(): void {
    if (this.stage()) this.clear();
  }

  warn(text: string): void {
    this.box.replaceChildren(make("p", "notice bad", text));
  }

  async check(grid: string): Promise<void> {
    if (await this.show("check", grid)) return;
    const again = make("button", "small", message("sudoku_check_again"));
    again.addEventListener("click", () => void this.check(grid));
    this.box.querySelector(".notice")?.append(" ", again);
  }

  /** Fetches a hint, or goes on to its next stage. After the last, it returns what to write. */
  advanceHint(grid: string): Placement | null {
    const stage = this.stage();
    if (!stage) {
      if (!this.asking) void this.show("hint", grid);
      return null;
    }
    const next = stage.nextElementSibling;
    if (!(next instanceof HTMLDivElement)) {
      const { cell, answer } = stage.parentElement?.dataset ?? {};
      return { cell: Number(cell), digit: Number(answer) };
    }
    next.hidden = false;
    if (stage.contains(document.activeElement)) next.querySelector("button")?.focus();
    stage.hidden = true;
    this.overlay?.replaceChildren(...(next.querySelector("svg")?.children ?? []));
    return null;
  }

  private stage(): HTMLElement | null {
    return this.box.querySelector("[data-stage]:not([hidden])");
  }

  /** Reports false if it showed a failure. */
  private async show(what: string, grid: string): Promise<boolean> {
    this.clear();
    const { signal } = (this.asking = new AbortController());
    const reply = await ask(`${this.path}/${what}`, new URLSearchParams({ grid }), signal);
    if (signal.aborted) return true;
    this.asking = null;
    const standing = reply.content instanceof DocumentFragment && reply.content.getElementById("sudoku-standing");
    if (standing) element("sudoku-standing", HTMLElement).replaceWith(standing);
    this.box.replaceChildren(reply.content);
    this.box.scrollIntoView({ block: "nearest" });
    return reply.ok;
  }
}
