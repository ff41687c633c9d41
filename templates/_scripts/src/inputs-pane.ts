import { element, make } from "./dom";
import type { Drafts } from "./drafts";
import { message } from "./messages";
import { selectTab } from "./tabs";
import { toast } from "./toast";

const slot = "test cases";
// Nobody can type this.
const separator = "\0";

/** The editable test cases. They are text throughout, so 64-bit integers stay exact. */
export class InputsPane {
  private readonly tabs = element("input-tabs", HTMLElement);
  private readonly field = element("input", HTMLTextAreaElement);
  private readonly refusal = element("input-refusal", HTMLElement);
  private inputs: string[] = [];
  private current = 0;

  constructor(
    private readonly examples: string[],
    private readonly most: number,
    private readonly drafts: Drafts,
  ) {
    this.catchUp();
    drafts.watch(() => this.catchUp());
    this.field.addEventListener("input", () => {
      this.inputs[this.current] = this.field.value;
      this.save();
    });
    this.field.addEventListener("animationend", () => this.field.classList.remove("arrived"));
    element("add-input", HTMLElement).addEventListener("click", () => {
      this.append(this.field.value);
      this.field.focus();
    });
    element("remove-input", HTMLElement).addEventListener("click", () => {
      this.replaceAll(this.inputs.filter((_, index) => index !== this.current), message("input_removed"));
    });
    element("reset-inputs", HTMLElement).addEventListener("click", () => this.replaceAll([...examples], message("inputs_reset")));
  }

  get all(): string[] {
    return this.inputs;
  }

  /** Shows an input as a case, adding it unless it is there already. */
  adopt(input: string): void {
    const index = this.inputs.indexOf(input);
    if (index < 0) this.append(input);
    else this.render(index);
    this.reveal();
    this.field.classList.add("arrived");
  }

  /** Shows why a run refused one of the cases. */
  refuse(index: number, reason: Node): void {
    this.render(index);
    this.refusal.replaceChildren(reason);
    this.field.setAttribute("aria-invalid", "true");
    this.reveal();
    this.field.focus();
  }

  clearRefusal(): void {
    this.refusal.replaceChildren();
    this.field.removeAttribute("aria-invalid");
  }

  /** Shows the newest cases, which another tab may have written. */
  private catchUp(): void {
    const text = this.drafts.open(slot).text ?? this.examples.join(separator);
    if (this.inputs.length > 0 && text === this.inputs.join(separator)) return;
    this.inputs = text.split(separator);
    this.render(Math.min(this.current, this.inputs.length - 1));
  }

  private reveal(): void {
    selectTab(element("inputs-tab", HTMLElement));
    this.field.scrollIntoView({ block: "nearest" });
  }

  private append(input: string): void {
    if (this.inputs.length >= this.most) {
      toast(message("too_many_inputs", { most: this.most }));
      return;
    }
    this.inputs.push(input);
    this.render(this.inputs.length - 1);
    this.save();
  }

  private replaceAll(inputs: string[], announcement?: string): void {
    const before = this.inputs;
    this.inputs = inputs;
    this.render(Math.min(this.current, inputs.length - 1));
    this.save();
    if (announcement) toast(announcement, () => this.replaceAll(before));
  }

  private render(selected: number): void {
    if (this.inputs.length === 0) this.inputs.push("");
    const tabs = this.inputs.map((_, index) => {
      const tab = make("button", "chip", message("case", { number: index + 1 }));
      tab.setAttribute("role", "tab");
      tab.setAttribute("aria-controls", this.field.id);
      tab.addEventListener("click", () => this.show(index));
      return tab;
    });
    this.tabs.replaceChildren(...tabs);
    element("remove-input", HTMLButtonElement).disabled = tabs.length === 1;
    tabs.at(selected)?.click();
  }

  private show(index: number): void {
    this.current = index;
    this.field.value = this.inputs[index] ?? "";
    this.clearRefusal();
  }

  private save(): void {
    const text = this.inputs.join(separator);
    void this.drafts.save(slot, text === this.examples.join(separator) ? null : text).then((worked) => {
      if (!worked) toast(message("not_saved"));
    });
  }
}
