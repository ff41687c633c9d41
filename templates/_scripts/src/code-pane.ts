import { element } from "./dom";
import type { Drafts } from "./drafts";
import { Editor } from "./editor";
import { startOptions } from "./editor-options";
import type { Fault } from "./faults";
import { message } from "./messages";
import type { Remark } from "./remarks";
import { keep, recall } from "./storage";
import { toast } from "./toast";

const languageKey = ["language"];

export interface Solution {
  language: string;
  source: string;
}

function isSame(one: Solution, other: Solution | undefined): boolean {
  return one.language === other?.language && one.source === other.source;
}

/** The editor with its menus, saving a draft at every change. */
export class CodePane {
  private readonly menu = element("language", HTMLSelectElement);
  private readonly saved = element("saved", HTMLElement);
  private readonly restore = element("restore", HTMLButtonElement);
  private readonly editor = new Editor(element("editor", HTMLElement), {
    changed: (source) => void this.save(source),
    moved: (line, column) => (element("cursor", HTMLElement).textContent = message("cursor", { line, column })),
  });
  /** The code that the editor's marks speak of. */
  private marked: Solution | undefined;

  constructor(
    private readonly stubs: Record<string, string>,
    private readonly drafts: Drafts,
  ) {
    const last = recall(languageKey);
    this.open(typeof last === "string" && this.offers(last) ? last : this.menu.value);
    startOptions((options) => void this.editor.configure(options).catch(() => toast(message("offline"))));
    drafts.watch(() => this.catchUp());
    this.menu.addEventListener("change", () => this.open(this.menu.value));
    element("reset", HTMLElement).addEventListener("click", () => this.load(this.menu.value, this.stub, message("was_reset")));
    this.restore.addEventListener("click", () => this.load(this.menu.value, this.replaced ?? this.editor.source, message("restored")));
  }

  get solution(): Solution {
    return { language: this.menu.value, source: this.editor.source };
  }

  /** Puts other code in the editor, and offers to bring back what was there. */
  load(language: string, source: string, announcement: string): void {
    if (!this.offers(language)) {
      toast(message("not_offered"));
      return;
    }
    this.open(language);
    const before = this.editor.source;
    this.editor.replace(source);
    this.offerUndo(announcement, before);
  }

  /** Marks the faults of a solution, unless the editor holds other code by now. */
  mark(judged: Solution, faults: Fault[], remarks: Remark[] = []): void {
    if (!isSame(judged, this.solution)) return;
    this.marked = judged;
    this.editor.mark(faults, remarks);
  }

  /** Goes to a line of judged code, and tells whether the editor still has it. */
  goTo(judged: Solution, line: number): boolean {
    const marked = isSame(judged, this.marked) && judged.language === this.menu.value;
    const moved = marked ? this.editor.findMarked(line) : undefined;
    const target = isSame(judged, this.solution) ? line : moved;
    if (target !== undefined) this.editor.goTo(target);
    return target !== undefined;
  }

  /** Replaces judged code with its repair. Code that has changed since is left alone, or the change would be lost. */
  repair(judged: Solution, source: string): void {
    if (!isSame(judged, this.solution)) {
      toast(message("repair_outdated"));
      return;
    }
    const before = judged.source.split("\n");
    this.load(judged.language, source, message("repaired"));
    const changed = source.split("\n").findIndex((line, index) => line !== before[index]);
    this.editor.goTo(changed < 0 ? before.length : changed + 1);
  }

  private get stub(): string {
    return this.stubs[this.menu.value] ?? "";
  }

  private get replacedSlot(): string {
    return `${this.menu.value} replaced`;
  }

  /** The code that was last replaced as a whole, which unlike the undo history outlasts the page. */
  private get replaced(): string | undefined {
    return this.drafts.open(this.replacedSlot).text ?? undefined;
  }

  private offers(language: string): boolean {
    return Object.hasOwn(this.stubs, language);
  }

  private offerUndo(announcement: string, before: string): void {
    const language = this.menu.value;
    if (before !== this.stub && before !== this.editor.source) {
      void this.drafts.save(this.replacedSlot, before);
      this.restore.disabled = false;
    }
    toast(announcement, () => {
      this.open(language);
      this.editor.replace(before);
    });
  }

  private open(language: string): void {
    this.menu.value = language;
    const option = this.menu.selectedOptions[0];
    if (!option) return;
    keep(languageKey, language);
    element("allowance", HTMLElement).textContent = message("allowance", { language: option.text, limits: option.dataset.limits ?? "" });
    this.saved.textContent = "";
    const draft = this.drafts.open(language);
    // Starting from the displaced draft leaves it in the undo history.
    this.editor.open(language, () => draft.displaced ?? draft.text ?? this.stub);
    this.catchUp(draft);
  }

  /** Shows the newest draft, which another tab may have written, so that typing here cannot overwrite it unseen. */
  private catchUp({ text, displaced } = this.drafts.open(this.menu.value)): void {
    if (text !== undefined) this.editor.follow(text ?? this.stub);
    this.restore.disabled = this.replaced === undefined;
    if (displaced !== undefined) this.offerUndo(message("adopted"), displaced);
  }

  private async save(source: string): Promise<void> {
    const worked = await this.drafts.save(this.menu.value, source === this.stub ? null : source);
    this.saved.textContent = worked ? message("saved") : message("not_saved");
    this.saved.classList.toggle("unsaved", !worked);
  }
}
