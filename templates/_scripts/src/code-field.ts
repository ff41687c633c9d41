import { make } from "./dom";
import { Editor } from "./editor";
import { ask } from "./server";
import { toast } from "./toast";

/** Reads the form's declaration, from which the server makes a stub. */
export function declaration(form: HTMLFormElement): Record<string, string> {
  const all = new FormData(form);
  return Object.fromEntries(
    ["kind", "signature", "constraints", "reference_language"].map((name) => {
      const value = all.get(name);
      return [name, typeof value === "string" ? value : ""];
    }),
  );
}

/** A program's field, edited in CodeMirror. The textarea stays, unseen, as what the form sends. */
export class CodeField {
  private readonly editor: Editor;
  /** The text that was put there for the author. While it is untouched, it follows the language and the signature. */
  private template: string | undefined;
  private asks = 0;

  constructor(
    private readonly form: HTMLFormElement,
    readonly role: string,
    private readonly language: HTMLSelectElement,
    source: HTMLTextAreaElement,
  ) {
    const host = make("div", "editor", "");
    source.after(host);
    source.hidden = true;
    const changed = (text: string): void => {
      source.value = text;
      source.dispatchEvent(new Event("input", { bubbles: true }));
    };
    this.editor = new Editor(host, { changed, moved: () => undefined });
    this.editor.open(language.value, () => source.value);
    if (form.hasAttribute("data-example") && source.value) this.template = source.value;
    language.addEventListener("change", () => {
      this.editor.highlightAs(language.value);
      void this.followTemplate();
    });
  }

  async followTemplate(): Promise<void> {
    if (this.editor.source === this.template) await this.loadTemplate(false);
  }

  /** Undo brings back what it replaces. */
  async loadTemplate(asked: boolean): Promise<void> {
    const [turn, before] = [++this.asks, this.editor.source];
    const reply = await ask("/admin/starter", new URLSearchParams({ ...declaration(this.form), role: this.role, language: this.language.value }));
    if (turn !== this.asks || this.editor.source !== before) return;
    if (reply.ok) {
      this.template = reply.content.textContent ?? "";
      this.editor.replace(this.template);
    } else if (asked) {
      toast(reply.content.textContent ?? "");
    }
  }
}
