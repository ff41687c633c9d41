import { element } from "./dom";
import type { Drafts } from "./drafts";
import { Editor } from "./editor";
import { message } from "./messages";
import { keep, recall } from "./storage";
import { toast } from "./toast";

const languageKey = ["language"];

/** The editor with its language menu, saving a draft at every change. */
export class CodePane {
  private readonly menu = element("language", HTMLSelectElement);
  private readonly saved = element("saved", HTMLElement);
  private readonly editor = new Editor(element("editor", HTMLElement), {
    changed: (source) => this.save(source),
    moved: (line, column) => (element("cursor", HTMLElement).textContent = message("cursor", { line, column })),
  });

  constructor(
    private readonly stubs: Record<string, string>,
    private readonly drafts: Drafts,
  ) {
    const last = recall(languageKey);
    this.open(typeof last === "string" && this.offers(last) ? last : this.menu.value);
    this.menu.addEventListener("change", () => this.open(this.menu.value));
    element("reset", HTMLElement).addEventListener("click", () => this.load(this.menu.value, this.stub, message("was_reset")));
  }

  get solution(): { language: string; source: string } {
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
    this.offerUndo(announcement, language, before);
  }

  private get stub(): string {
    return this.stubs[this.menu.value] ?? "";
  }

  private offers(language: string): boolean {
    return Object.hasOwn(this.stubs, language);
  }

  private offerUndo(announcement: string, language: string, before: string): void {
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
    const { text = this.stub, displaced } = this.drafts.open(language);
    // Starting from the displaced draft leaves it in the undo history.
    this.editor.open(language, () => displaced ?? text);
    if (displaced !== undefined) {
      this.editor.replace(text);
      this.offerUndo(message("adopted"), language, displaced);
    }
  }

  private save(source: string): void {
    const worked = this.drafts.save(this.menu.value, source === this.stub ? null : source);
    this.saved.textContent = worked ? message("saved") : message("not_saved");
    this.saved.classList.toggle("unsaved", !worked);
  }
}
