// Asks for the steps of a case, and shows them above the page. It is fetched when first needed.
import { make } from "../dom";
import { message } from "../messages";
import { ask } from "../server";
import { Player } from "./player";

function makeDialog(input: string): HTMLDialogElement {
  const dialog = make("dialog", "stepper", "");
  const title = make("h2", "", message("step_through"));
  title.id = "stepper-title";
  dialog.setAttribute("aria-labelledby", title.id);
  const close = make("button", "quiet small", message("step_close"));
  close.addEventListener("click", () => dialog.close());
  const shownInput = make("p", "code stepper-input", input.slice(0, 300).trim().replaceAll("\n", " ⏎ "));
  const header = make("div", "stepper-header", "");
  header.append(title, shownInput, close);
  dialog.append(header);
  return dialog;
}

/** Traces the code that the button's result speaks of, whatever the editor holds by now. */
export async function stepThrough(button: HTMLElement): Promise<void> {
  const listing = button.closest("[data-verdict]")?.querySelector<HTMLElement>(".source .listing");
  if (!listing || document.querySelector(".stepper")) return;
  const { trace = "", input = "" } = button.dataset;
  const language = listing.dataset.language ?? "";
  const source = listing.querySelector("code")?.textContent ?? "";

  const dialog = makeDialog(input);
  const waiting = make("div", "stepless", "");
  waiting.append(make("p", "waiting", message("step_waiting")));
  dialog.append(waiting);
  const closed = new AbortController();
  dialog.addEventListener("close", () => {
    closed.abort();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();

  const body = new Blob([JSON.stringify({ language, source, input })], { type: "application/json" });
  const { ok, content } = await ask(trace, body, closed.signal);
  if (closed.signal.aborted) return;
  if (ok) waiting.replaceWith(content);
  else waiting.replaceChildren(content);
  const steps = dialog.querySelector<HTMLElement>(".stepping");
  if (steps) new Player(steps, language).start(dialog);
}
