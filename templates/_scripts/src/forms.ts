import { delegate, element } from "./dom";
import { ask } from "./server";

function fields(form: HTMLFormElement): URLSearchParams {
  return new URLSearchParams([...new FormData(form)].filter((entry): entry is [string, string] => typeof entry[1] === "string"));
}

/** Sends a form without leaving it, so that a refusal, an expired sign-in or a lost connection loses nothing typed. */
async function sendInPlace(form: HTMLFormElement): Promise<void> {
  if (form.getAttribute("aria-busy") === "true") return;
  form.setAttribute("aria-busy", "true");
  const reply = await ask(form.action, form.enctype === "multipart/form-data" ? new FormData(form) : fields(form));
  if (reply.ok && reply.location) {
    addEventListener("pagehide", () => form.removeAttribute("aria-busy"), { once: true });
    location.assign(reply.location);
    return;
  }
  form.removeAttribute("aria-busy");
  form.querySelector("[data-refusal]")?.replaceChildren(reply.content);
  form.querySelector("[data-sign-in]")?.setAttribute("target", "_blank");
  const atFault = form.querySelector<HTMLElement>("[data-field]")?.dataset.field;
  for (const field of form.querySelectorAll<HTMLElement>("[name]")) {
    const invalid = field.getAttribute("name") === atFault;
    field.setAttribute("aria-invalid", String(invalid));
    if (invalid) field.focus();
  }
}

async function filter(form: HTMLFormElement): Promise<void> {
  const address = (): string => `${form.action}?${new URLSearchParams([...fields(form)].filter(([, value]) => value)).toString()}`.replace(/\?$/, "");
  const asked = address();
  const reply = await ask(asked);
  if (asked !== address()) return;
  element(form.dataset.filters ?? "", HTMLElement).replaceChildren(reply.content);
  history.replaceState(null, "", asked);
}

export function startForms(): void {
  delegate("submit", "form[data-in-place]", async (form, event) => {
    event.preventDefault();
    if (form instanceof HTMLFormElement) await sendInPlace(form);
  });
  delegate("submit", "form[data-confirm]", (form, event) => {
    if (!confirm(form.dataset.confirm)) event.preventDefault();
  });
  delegate("input", "form[data-filters]", async (form) => {
    if (form instanceof HTMLFormElement) await filter(form);
  });
  delegate("change", "[data-reveal]", (box) => {
    for (const field of box.closest("form")?.querySelectorAll<HTMLInputElement>("[autocomplete$=password]") ?? []) {
      field.type = box.matches(":checked") ? "text" : "password";
    }
  });
}
