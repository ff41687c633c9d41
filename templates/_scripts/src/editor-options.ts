import { element } from "./dom";
import type { EditorOptions } from "./editor";
import { keep, recall } from "./storage";

/** Applies the choices in the editor's menu, now and as they change, and remembers them. */
export function startOptions(apply: (options: EditorOptions) => void): void {
  const boxes = {
    vim: element("option-vim", HTMLInputElement),
    wrap: element("option-wrap", HTMLInputElement),
    suggest: element("option-suggest", HTMLInputElement),
  };
  const size = element("option-size", HTMLSelectElement);
  const applyAll = (): void => apply({ vim: boxes.vim.checked, wrap: boxes.wrap.checked, suggest: boxes.suggest.checked, size: size.value });
  const remember = (name: string, value: unknown): void => {
    keep(["editor", name], value);
    applyAll();
  };

  for (const [name, box] of Object.entries(boxes)) {
    const kept = recall(["editor", name]);
    if (typeof kept === "boolean") box.checked = kept;
    box.addEventListener("change", () => remember(name, box.checked));
  }
  const keptSize = recall(["editor", "size"]);
  for (const option of size.options) if (option.value === keptSize) option.selected = true;
  size.addEventListener("change", () => remember("size", size.value));
  applyAll();
}
