// Shows one step at a time, out of pieces that the server has drawn.
import { make } from "../dom";
import { message } from "../messages";
import { parse } from "../server";
import { Lines } from "./lines";
import { type Frame, type Move, moved, moveOf, nextOnLine, type Script, type Step } from "./script";

function find(root: ParentNode, selector: string): HTMLElement {
  const found = root.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`the steps have no ${selector}`);
  return found;
}

export class Player {
  private readonly script: Script;
  private readonly pieces: string[];
  private readonly prints: Uint8Array;
  private readonly lines: Lines;
  private readonly slider: HTMLInputElement;
  private at = 0;

  constructor(
    private readonly root: HTMLElement,
    private readonly language: string,
  ) {
    this.script = JSON.parse(root.dataset.script ?? "") as Script;
    this.pieces = find(root, ".step-pieces").textContent.split("<hr>");
    this.prints = new TextEncoder().encode(this.script.prints);
    this.slider = find(root, "[type=range]") as HTMLInputElement;
    const source = find(root, ".step-code code").textContent;
    this.lines = new Lines(find(root, ".step-code"), source, (line) => this.goToLine(line));
  }

  start(dialog: HTMLElement): void {
    for (const button of this.root.querySelectorAll<HTMLElement>("[data-move]")) {
      button.addEventListener("click", () => this.show(moved(this.script, this.at, button.dataset.move as Move)));
    }
    this.slider.addEventListener("input", () => this.show(this.slider.valueAsNumber));
    dialog.addEventListener("keydown", (event) => {
      const move = moveOf(event);
      // A drawing that is too wide needs the arrows to scroll.
      if (!move || (event.target instanceof Element && event.target.matches(".figure"))) return;
      event.preventDefault();
      this.show(moved(this.script, this.at, move));
    });
    this.show(0);
    find(this.root, "[data-move=next]").focus();
    // The code reads well enough without its colours.
    this.lines.colour(this.language).catch(() => undefined);
  }

  private goToLine(line: number): void {
    const at = nextOnLine(this.script, this.at, line);
    if (at !== undefined) {
      this.show(at);
      return;
    }
    for (const place of [".step-count", ".step-said"]) {
      find(this.root, place).textContent = message("step_not_reached", { line });
    }
  }

  private get ended(): boolean {
    return this.at === this.script.steps.length;
  }

  private show(at: number): void {
    const { steps } = this.script;
    const step = steps[Math.min(at, steps.length - 1)];
    if (!step) return;
    this.at = at;
    const position = this.ended ? message("step_end") : message("step_at", { step: at + 1, steps: steps.length });
    this.showPosition(position);
    find(this.root, ".step-ending").hidden = !this.ended;
    this.fill("globals", this.script.frames[step.globals]);
    this.fill("linked", this.script.frames[step.linked]);
    this.showStack(step);
    this.showFrame(step, 0);
    this.showPrints(step);
    if (this.ended) find(this.root, ".step-state").scrollTop = 0;
    find(this.root, ".step-said").textContent = [position, ...this.describe(step)].join(". ");
  }

  private showPosition(position: string): void {
    find(this.root, ".step-count").textContent = position;
    this.slider.valueAsNumber = this.at;
    this.slider.ariaValueText = position;
    // Disabling a button would take the keyboard's focus away.
    for (const button of this.root.querySelectorAll<HTMLElement>("[data-move]")) {
      button.ariaDisabled = String(moved(this.script, this.at, button.dataset.move as Move) === this.at);
    }
  }

  private framesOf(step: Step): Frame[] {
    return step.stack.flatMap((index) => this.script.frames[index] ?? []);
  }

  private fill(part: string, frame: Frame | undefined): void {
    const section = find(this.root, `[data-part=${part}]`);
    const pieces = (frame?.pieces ?? []).map((index) => this.pieces[index]);
    section.hidden = pieces.length === 0;
    find(section, ".step-variables").replaceChildren(parse(pieces.join("")));
    for (const figure of section.querySelectorAll<HTMLElement>(".figure")) {
      if (figure.scrollWidth > figure.clientWidth) figure.tabIndex = 0;
    }
  }

  private showStack(step: Step): void {
    const list = find(this.root, ".step-stack");
    const hadFocus = list.contains(document.activeElement);
    const items = this.framesOf(step).map((frame, level) => {
      const button = make("button", "", "");
      const line = message("step_line", { line: frame.line ?? 0 });
      button.append(make("span", "name", frame.name ?? ""), " ", make("span", "hint", line));
      button.addEventListener("click", () => this.showFrame(step, level));
      const item = make("li", "", "");
      item.append(button);
      return item;
    });
    const count = step.depth - items.length;
    if (count > 0) items.push(make("li", "hint", message("step_more_calls", { count })));
    list.replaceChildren(...items);
    if (hadFocus) list.querySelector("button")?.focus();
  }

  /** Shows the variables and the line of one call. Level 0 is the innermost. */
  private showFrame(step: Step, level: number): void {
    const frames = this.framesOf(step);
    const frame = frames[level];
    this.fill("locals", frame);
    find(this.root, ".step-function").textContent = frame?.name ?? "";
    const returned = find(this.root, ".step-returned");
    returned.hidden = level > 0 || step.returned === undefined;
    find(returned, "mark").textContent = step.returned ?? "";
    if (!returned.hidden) find(this.root, "[data-part=locals]").hidden = false;
    this.root.querySelectorAll(".step-stack button").forEach((button, other) => {
      button.ariaPressed = String(other === level);
    });
    const callers = frames.map(({ line }): [number | undefined, string] => [line, "calling"]);
    this.lines.mark([[frame?.line, level > 0 || this.ended ? "viewed" : "current"], ...callers]);
  }

  private showPrints(step: Step): void {
    const text = (from: number, to: number): string => new TextDecoder().decode(this.prints.subarray(from, to));
    const before = this.script.steps[this.at - 1]?.printed ?? 0;
    const printed = this.ended ? this.prints.length : step.printed;
    const box = find(this.root, ".step-prints");
    box.textContent = text(0, before);
    if (printed > before) box.append(make("mark", "", text(before, printed)));
    box.scrollTop = box.scrollHeight;
  }

  /** Puts a step in words, for a screen reader. */
  private describe(step: Step): string[] {
    if (this.ended) return [find(this.root, ".step-ending h3").textContent];
    const [frame] = this.framesOf(step);
    const changes = [...this.root.querySelectorAll<HTMLElement>("[data-said]")].map((one) => one.dataset.said ?? "");
    const returned = step.returned === undefined ? [] : [find(this.root, ".step-returned").textContent];
    const line = message("step_line", { line: frame?.line ?? 0 });
    return [...changes, ...returned, `${frame?.name ?? ""}, ${line}: ${this.lines.text(frame?.line)}`];
  }
}
