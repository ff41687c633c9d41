import { delegate, element } from "./dom";
import { ask, type Reply, upload } from "./server";

function fields(form: HTMLFormElement, submitter?: HTMLElement | null): URLSearchParams {
  return new URLSearchParams([...new FormData(form, submitter)].filter((entry): entry is [string, string] => typeof entry[1] === "string"));
}

function send(form: HTMLFormElement, submitter: HTMLElement | null): Promise<Reply> {
  const address = submitter?.getAttribute("formaction") ?? form.action;
  if (form.enctype !== "multipart/form-data") return ask(address, fields(form, submitter));
  const bar = form.querySelector("progress");
  return bar ? upload(address, new FormData(form, submitter), bar) : ask(address, new FormData(form, submitter));
}

function leave(form: HTMLFormElement, destination: string): void {
  addEventListener("pagehide", () => form.removeAttribute("aria-busy"), { once: true });
  form.removeAttribute("data-unsaved");
  const target = new URL(destination, location.href);
  if (target.pathname !== location.pathname || target.search !== location.search) {
    location.assign(target);
    return;
  }
  // Going to a place on this page would not fetch it again. A reload keeps the reader's place, unless another is named.
  history.scrollRestoration = target.hash ? "manual" : "auto";
  history.replaceState(null, "", target);
  location.reload();
}

function showRefusal(form: HTMLFormElement, reply: Reply): void {
  const version = form.querySelector<HTMLInputElement>("[name=version]");
  if (version && reply.version) version.value = reply.version;
  form.querySelector("[data-refusal]")?.replaceChildren(reply.content);
  form.querySelector("[data-sign-in]")?.setAttribute("target", "_blank");
  const atFault = form.querySelector<HTMLElement>("[data-field]")?.dataset.field;
  for (const field of form.querySelectorAll("[name]")) field.setAttribute("aria-invalid", String(field.getAttribute("name") === atFault));
  const first = form.querySelector<HTMLElement>("[aria-invalid=true]");
  first?.closest("details")?.setAttribute("open", "");
  first?.focus();
}

function replaceKeepingFocus(part: Element, content: Node): void {
  const next = content instanceof DocumentFragment ? content.querySelector<HTMLElement>("summary, button, a") : null;
  part.replaceWith(content);
  next?.focus();
}

/** Sends a form without leaving it, so that a refusal, an expired sign-in or a lost connection loses nothing typed. */
async function sendInPlace(form: HTMLFormElement, submitter: HTMLElement | null): Promise<void> {
  if (form.getAttribute("aria-busy") === "true") return;
  form.setAttribute("aria-busy", "true");
  form.querySelector("[data-refusal]")?.replaceChildren();
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
  const reply = await send(form, submitter);
  if (reply.ok && reply.location) {
    leave(form, reply.location);
    return;
  }
  form.removeAttribute("aria-busy");
  const part = reply.ok && form.dataset.replaces ? form.closest(form.dataset.replaces) : null;
  if (part) {
    replaceKeepingFocus(part, reply.content);
  } else if (reply.ok && form.dataset.outcome) {
    element(form.dataset.outcome, HTMLElement).replaceChildren(reply.content);
    form.reset();
  } else {
    showRefusal(form, reply);
  }
}

async function filter(form: HTMLFormElement): Promise<void> {
  const address = (): string => `${form.action}?${new URLSearchParams([...fields(form)].filter(([, value]) => value)).toString()}`.replace(/\?$/, "");
  const asked = address();
  const reply = await ask(asked);
  if (asked !== address()) return;
  element(form.dataset.filters ?? "", HTMLElement).replaceChildren(reply.content);
  if (!form.hasAttribute("data-keep-address")) history.replaceState(null, "", asked);
}

export function startForms(): void {
  delegate("submit", "form[data-confirm]", (form, event) => {
    if (!confirm(form.dataset.confirm)) event.preventDefault();
  });
  delegate("submit", "form[data-in-place]", async (form, event) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    if (form instanceof HTMLFormElement) await sendInPlace(form, event.submitter);
  });
  delegate("click", "button[data-confirm]", (button, event) => {
    if (!confirm(button.dataset.confirm)) event.preventDefault();
  });
  delegate("change", "[data-choose-all]", (all) => {
    for (const box of all.closest("table")?.querySelectorAll<HTMLInputElement>("tbody [type=checkbox]") ?? []) box.checked = all.matches(":checked");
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
