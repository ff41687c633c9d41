// The listing of the traced code, with a mark on the line that runs next.
import { make } from "../dom";

function makeLine(text: string): HTMLElement {
  const line = make("li", "", text);
  line.style.setProperty("--indent", String(text.search(/\S|$/)));
  return line;
}

export class Lines {
  private readonly source: string;
  private readonly items: HTMLElement[];
  private marked: HTMLElement[] = [];

  constructor(
    private readonly pane: HTMLElement,
    source: string,
    chosen: (line: number) => void,
  ) {
    // A hanging indent would shift the tab stops.
    this.source = source.replaceAll("\t", "    ");
    this.items = this.source.replace(/\n$/, "").split("\n").map(makeLine);
    const list = pane.querySelector("ol");
    for (const item of this.items) list?.append(item);
    list?.addEventListener("click", ({ target }) => {
      const item = target instanceof Element ? target.closest("li") : null;
      if (item && getSelection()?.isCollapsed !== false) chosen(this.items.indexOf(item) + 1);
    });
  }

  async colour(language: string): Promise<void> {
    const whole = make("code", "", this.source);
    await (await import("../listing")).colour(whole, language);
    // Code in a language with no mode is left as one text.
    if (whole.children.length === 0) return;
    for (const item of this.items) item.replaceChildren();
    let line = 0;
    for (const node of [...whole.childNodes]) {
      if (node.textContent === "\n") line++;
      else this.items[line]?.append(node);
    }
  }

  /** Gives each line its class, and brings the first into view. */
  mark(marks: [line: number | undefined, kind: string][]): void {
    for (const item of this.marked) {
      item.className = "";
      item.ariaCurrent = null;
    }
    this.marked = [];
    for (const [line, kind] of marks) {
      const item = this.items[(line ?? 0) - 1];
      if (!item || item.className) continue;
      item.className = kind;
      this.marked.push(item);
    }
    const [first] = this.marked;
    if (!first) return;
    first.ariaCurrent = "step";
    const top = first.offsetTop - this.pane.scrollTop;
    const margin = 2 * first.offsetHeight;
    if (top < margin || top > this.pane.clientHeight - margin) {
      this.pane.scrollTop = first.offsetTop - this.pane.clientHeight / 2;
    }
  }

  text(line: number | undefined): string {
    return this.items[(line ?? 0) - 1]?.textContent.trim() ?? "";
  }
}
